import ControllerKit
import Library
import Passages
import Study

/// A sheet of all the ways to read one word, on which the user corrects the parser.
final class ParseListController: TableViewController {
  private let token: Int
  private let reading: Reading
  /// A last row without a parse takes a correction back.
  private let parses: [Parses.Parse?]

  init(token: Int, of reading: Reading) {
    self.token = token
    self.reading = reading
    parses =
      reading.parses.all(ofToken: token) + (reading.parses.corrected.contains(token) ? [nil] : [])
    super.init()
    title = "Read “\(reading.passage.tokens[token].text)” as"
    modalPresentationStyle = .formSheet
    tableView.footerHeight = 3
    tableView.selectionCommand = (.enter, "keep")
  }

  override func preferredContentSize(fitting available: Size) -> Size {
    Size(width: min(72, available.width), height: parses.count + tableView.footerHeight)
  }

  override func tableView(_ tableView: TableView, numberOfRowsInSection section: Int) -> Int {
    parses.count
  }

  override func tableView(_ tableView: TableView, cellForRowAt indexPath: IndexPath)
    -> TableViewCell
  {
    guard let parse = parses[indexPath.row] else {
      return TableViewCell(text: "Leave it to the sentence")
    }
    let word = parse.lemma.wording
    let isCramped = parses.contains { row in
      row.map {
        Self.line(for: $0, isShort: false).width > tableView.bounds.width
          - TableViewCell.markerWidth
      } ?? false
    }
    var cell = TableViewCell(text: Self.line(for: parse, isShort: isCramped))
    cell.footer = StyledText("\(word.latin.onOneLine): \(word.meaning.onOneLine)")
    return cell
  }

  override func tableView(_ tableView: TableView, didSelectRowAt indexPath: IndexPath) throws {
    try reading.correct(token: token, to: parses[indexPath.row])
    dismiss()
  }

  private static func line(for parse: Parses.Parse, isShort: Bool) -> StyledText {
    StyledText(parse.lemma.headword.onOneLine) + "  "
      + StyledText(isShort ? parse.grammar.abbreviatingParses : parse.grammar, style: .secondary)
  }
}
