import WordLists

/// A sheet that overrules what was found out about a file: its separator, encoding or sheet.
final class ReadingOptionsController: FormController {
  private let separator: TextRow
  private let encoding: TextRow
  private let sheet: ChoiceRow<String?>
  private let sheetUse: ChoiceRow<Bool>
  private let glosses: Bool
  private let read: (ListReader.Options) throws -> Void

  /// `sheets` is empty unless the file is a workbook. An error that `read` throws shows in the
  /// sheet, which it should otherwise dismiss.
  init(
    _ options: ListReader.Options, sheets: [String],
    read: @escaping (ListReader.Options) throws -> Void
  ) {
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
    glosses = options.glosses
    self.read = read
    super.init(title: "How to read the file", submitTitle: "read")
    rows = sheets.isEmpty ? [separator, encoding] : [sheet, sheetUse, separator]
  }

  override func submit() throws {
    var options = ListReader.Options(
      separator: Separator(separator.text), encoding: encoding.text.isEmpty ? nil : encoding.text,
      sheet: sheet.value, hasDeckPerSheet: sheetUse.value)
    options.glosses = glosses
    try read(options)
  }
}
