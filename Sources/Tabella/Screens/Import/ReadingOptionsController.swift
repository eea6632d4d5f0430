import WordLists

/// Hears how a file is to be read.
protocol ReadingOptionsDelegate: AnyObject {
  /// An error that this throws is shown in the sheet, for the user to choose again.
  func readingOptionsController(didChoose options: ListReader.Options) throws
}

/// A sheet that overrules what was found out about a file: its separator, encoding or sheet.
final class ReadingOptionsController: FormController {
  private let separator: TextRow
  private let encoding: TextRow
  private let sheet: ChoiceRow<String?>
  private let sheetUse: ChoiceRow<Bool>
  private weak var delegate: (any ReadingOptionsDelegate)?

  /// `sheets` is empty unless the file is a workbook.
  init(_ options: ListReader.Options, sheets: [String], delegate: any ReadingOptionsDelegate) {
    separator = TextRow(
      "Separator", text: options.separator?.name ?? "", placeholder: "as found",
      hint: "Any text, or tab, dash, spaces or lines.")
    encoding = TextRow(
      "Encoding", text: options.encoding ?? "", placeholder: "as found",
      hint: "Such as macintosh or cp1250.")
    sheet = ChoiceRow("Sheet", choices: [nil] + sheets, value: options.sheet) { $0 ?? "all lists" }
    sheetUse = ChoiceRow("Sheets are", choices: [false, true], value: options.hasDeckPerSheet) {
      $0 ? "decks" : "lessons"
    }
    self.delegate = delegate
    super.init(title: "How to read the file", submitTitle: "read")
    rows = sheets.isEmpty ? [separator, encoding] : [sheet, sheetUse, separator]
  }

  override func submit() throws {
    try delegate?.readingOptionsController(
      didChoose: ListReader.Options(
        separator: Separator(separator.text), encoding: encoding.text.isEmpty ? nil : encoding.text,
        sheet: sheet.value, hasDeckPerSheet: sheetUse.value))
  }
}
