import ControllerKit
import Library
import Study
import WordStore

/// Opens what the user has chosen to read.
protocol TextListDelegate: AnyObject {
  func read(_ text: SourceText) throws
  func chooseFileToRead()
}

/// The kept texts, with how much of each the user knows.
final class TextListController: TableViewController {
  private let library: Library
  private weak var delegate: (any TextListDelegate)?
  private var titles: [String] = []
  private var standings: [String: String] = [:]

  init(library: Library, delegate: any TextListDelegate) {
    self.library = library
    self.delegate = delegate
    super.init()
    title = "Texts"
    modalPresentationStyle = .formSheet
  }

  override func viewWillAppear() {
    reportingErrors { try reload(selecting: library.lastTextTitle()) }
  }

  override var keyCommands: [KeyCommand] {
    let undo = undoCommand(in: library) { try self.reload(selecting: nil) }
    guard let row = tableView.indexPathForSelectedRow?.row, row < titles.count else {
      return [undo]
    }
    let title = titles[row]
    let delete = KeyCommand("x", .delete, title: "delete", help: "Stop keeping the text") {
      let message = "“\(title)” will no longer be kept. Its file is left alone."
      self.confirm(message, title: "Delete this text?", verb: "delete") { [unowned self] in
        try library.delete(library.keptText(titled: title))
        try reload(selecting: nil)
      }
    }
    return [delete, undo]
  }

  override func tableView(_ tableView: TableView, numberOfRowsInSection section: Int) -> Int {
    titles.count + 1
  }

  override func tableView(_ tableView: TableView, cellForRowAt indexPath: IndexPath)
    -> TableViewCell
  {
    guard indexPath.row < titles.count else { return TableViewCell(text: "Open a file…") }
    let title = titles[indexPath.row]
    return TableViewCell(
      text: StyledText(title), detail: StyledText(standings[title] ?? "", style: .secondary))
  }

  override func tableView(_ tableView: TableView, didSelectRowAt indexPath: IndexPath) throws {
    if indexPath.row < titles.count {
      try delegate?.read(library.keptText(titled: titles[indexPath.row]))
    } else {
      delegate?.chooseFileToRead()
    }
  }

  private func reload(selecting title: String?) throws {
    titles = try library.store.textTitles()
    tableView.reloadData()
    tableView.selectRow(at: IndexPath(row: titles.firstIndex { $0 == title } ?? 0))
    // Each figure takes a reading of its whole text, so they come one by one.
    performWhenIdle { [unowned self] in
      guard let title = titles.first(where: { standings[$0] == nil }) else { return .finished }
      let (coverage, read) = try library.standing(inTextTitled: title)
      standings[title] = (read > 0 ? "at \(read)% · " : "") + "\(coverage.percentKnown)% known"
      return .unfinished
    }
  }
}
