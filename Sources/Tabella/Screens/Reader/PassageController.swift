import ControllerKit
import Library
import Passages

/// The pane that holds the text. It keeps the reader's place, and searches.
final class PassageController: ViewController {
  private let passageView: PassageView
  private let reading: Reading
  private let field = TextField()
  /// Where the cursor was when the search began; nil while there is none.
  private var origin: Int?
  private var lastQuery = ""

  init(view: PassageView, reading: Reading) {
    passageView = view
    self.reading = reading
    super.init()
  }

  override func viewDidLoad() {
    view.addSubviews(passageView, field)
    passageView.becomeFirstResponder()
    passageView.onMove = { [unowned self] in
      // If another program is writing, the next move keeps the place.
      performWhenIdle { [unowned self] in
        _ = try reading.keepPlace(passageView.cursor)
        return .finished
      }
    }
    field.prompt = StyledText(" / ", style: .accent)
    field.onChange = { [unowned self] _ in find(from: origin ?? 0) }
  }

  override func viewWillDisappear() {
    reportingErrors { _ = try reading.keepPlace(passageView.cursor) }
  }

  override func preferredContentSize(fitting available: Size) -> Size {
    Size(width: passageView.preferredWidth, height: available.height)
  }

  override func viewWillLayoutSubviews() {
    field.isHidden = origin == nil
    field.frame = view.bounds.row(view.bounds.height - 1)
    passageView.frame = view.bounds.inset(bottom: origin == nil ? 0 : 1)
  }

  override var keyCommands: [KeyCommand] {
    guard let origin else {
      return [
        KeyCommand(
          "/", title: "search", help: "Search the text", priority: .low, action: beginSearch)
      ]
    }
    return [
      KeyCommand(.enter, title: "go", help: "Stay at the match", priority: .high) {
        if self.field.text.isEmpty { self.find(from: origin + 1) }
        self.endSearch()
      },
      KeyCommand(.down, .tab, title: "next", help: "Next match", priority: .high) {
        self.find(from: self.passageView.cursor + 1)
      },
      KeyCommand(.escape, title: "cancel", help: "End the search", priority: .high) {
        self.passageView.jump(to: origin)
        self.endSearch()
      },
    ]
  }

  var isSearching: Bool { origin != nil }

  /// With nothing typed, the search is the last one again.
  private var query: String { field.text.isEmpty ? lastQuery : field.text }

  private func beginSearch() {
    origin = passageView.cursor
    field.text = ""
    field.placeholder = lastQuery.isEmpty ? "Latin words" : lastQuery
    field.isHidden = false
    field.becomeFirstResponder()
  }

  private func endSearch() {
    (origin, lastQuery) = (nil, query)
    passageView.becomeFirstResponder()
  }

  private func find(from start: Int) {
    guard !query.isEmpty else { return }
    guard let token = reading.passage.firstToken(matching: query, from: start) else {
      return showNotice(.hint("That is not in the text."))
    }
    passageView.jump(to: token)
  }
}
