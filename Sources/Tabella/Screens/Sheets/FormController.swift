import ControllerKit

/// A form sheet of labelled rows. The arrows and Tab move between them, and Enter submits.
///
/// A subclass makes its rows, assigns `rows`, and overrides `submit()`.
class FormController: ViewController {
  var rows: [FormRow] = [] {
    didSet { adoptRows(replacing: oldValue) }
  }

  /// What the toolbar calls Enter.
  private let submitTitle: String
  /// Stands above the rows.
  var introduction = StyledText()

  private(set) var focusedRow: FormRow?
  private var problem: String?
  private let header = Label()
  private let body = View()
  private let footer = Label()

  init(title: String, submitTitle: String) {
    self.submitTitle = submitTitle
    super.init()
    self.title = title
    modalPresentationStyle = .formSheet
  }

  /// Acts on the form and dismisses it. An error shows under the rows, which keep what was typed.
  func submit() throws {
    dismiss()
  }

  /// Called when the user has changed a row. An error shows under the rows.
  func rowDidChange(_ row: FormRow) throws {}

  func focus(_ row: FormRow) {
    focusedRow?.isFocused = false
    focusedRow = row
    row.isFocused = true
    if viewIfLoaded != nil { row.focusView.becomeFirstResponder() }
  }

  func userDidChange(_ row: FormRow) {
    showingProblem { try rowDidChange(row) }
  }

  override func loadView() -> View {
    let view = View()
    view.addSubviews(header, body, footer)
    return view
  }

  override func viewWillLayoutSubviews() {
    if let row = shownRows.first(where: \.isFocused) ?? shownRows.first { focus(row) }
    layOut(in: view.bounds)
  }

  override var keyCommands: [KeyCommand] {
    let submit = KeyCommand(.enter, title: submitTitle, priority: .required) {
      self.showingProblem(self.submit)
    }
    guard shownRows.count > 1 else { return [submit] }
    return [
      KeyCommand(.up, .backTab, title: "move", help: "Previous row", priority: .low) {
        self.moveFocus(by: -1)
      },
      KeyCommand(.down, .tab, title: "move", help: "Next row", priority: .low) {
        self.moveFocus(by: 1)
      },
      submit,
    ]
  }

  private var shownRows: [FormRow] { rows.filter { !$0.isHidden } }

  private func adoptRows(replacing old: [FormRow]) {
    for row in old { row.removeFromSuperview() }
    for row in rows {
      row.form = self
      body.addSubview(row)
    }
  }

  private func moveFocus(by step: Int) {
    let rows = shownRows
    let index = rows.firstIndex(where: \.isFocused) ?? 0
    focus(rows[(index + step + rows.count) % rows.count])
  }

  private func showingProblem(_ work: () throws -> Void) {
    problem = nil
    do { try work() } catch { problem = "\(error)" }
  }

  // MARK: Layout

  override func preferredContentSize(fitting available: Size) -> Size {
    let width = min(Self.sheetWidth + 4, available.width)
    let rowsHeight = shownRows.reduce(0) { $0 + $1.heights.upperBound }
    let texts = [height(of: introduction, width: width), footerHeight(width: width)]
    return Size(width: width, height: texts.reduce(rowsHeight) { $0 + ($1 > 0 ? $1 + 1 : 0) })
  }

  private var footerText: StyledText {
    if let problem { return StyledText(problem, style: .wrong) }
    return focusedRow?.hint.map(StyledText.hint) ?? ""
  }

  /// Enough for any row's hint, so that the sheet keeps its size as the focus moves.
  private func footerHeight(width: Int) -> Int {
    let texts = shownRows.compactMap(\.hint).map(StyledText.hint) + [footerText]
    return texts.map { height(of: $0, width: width) }.max() ?? 0
  }

  private func height(of text: StyledText, width: Int) -> Int {
    text.isEmpty ? 0 : text.wrapped(to: width).count
  }

  /// Short of room, the rows come first, then the footer; only a problem pushes rows out of view.
  private func layOut(in bounds: Rect) {
    header.text = introduction
    footer.text = footerText
    var spare = bounds.height - shownRows.reduce(0) { $0 + $1.heights.lowerBound }
    func take(_ wanted: Int) -> Int {
      let taken = max(0, min(wanted, spare))
      spare -= taken
      return taken
    }
    if problem != nil {
      spare = max(spare, min(footerHeight(width: bounds.width), bounds.height - 2))
    }
    let below = take(footerHeight(width: bounds.width))
    let above = take(header.height(forWidth: bounds.width))
    let (gapBelow, gapAbove) = (take(min(below, 1)), take(min(above, 1)))
    header.frame = bounds.inset(bottom: bounds.height - above)
    footer.frame = bounds.inset(top: bounds.height - below)
    body.frame = bounds.inset(top: above + gapAbove, bottom: below + gapBelow)
    layOutRows(heights: shownRows.map { $0.heights.lowerBound + take($0.heights.count - 1) })
  }

  private func layOutRows(heights: [Int]) {
    let rows = shownRows
    let labelWidth = min(rows.map(\.labelWidth).max() ?? 0, body.bounds.width * 3 / 5)
    let throughFocus = heights.prefix((rows.firstIndex(where: \.isFocused) ?? 0) + 1)
    var y = min(0, body.bounds.height - throughFocus.reduce(0, +))
    for (row, height) in zip(rows, heights) {
      row.valueColumn = labelWidth
      row.frame = Rect(x: 0, y: y, width: body.bounds.width, height: height)
      y += height
    }
  }
}
