/// A sheet that asks for one line of text.
final class PromptController: FormController {
  private let row: TextRow
  private let take: (String) throws -> Void

  /// An error that `take` throws shows in the sheet, which it should otherwise dismiss.
  init(title: String, submitTitle: String, row: TextRow, take: @escaping (String) throws -> Void) {
    self.row = row
    self.take = take
    super.init(title: title, submitTitle: submitTitle)
    rows = [row]
  }

  override func submit() throws {
    try take(row.text)
  }
}
