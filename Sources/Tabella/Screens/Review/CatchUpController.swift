import ControllerKit
import Library
import Study

/// A sheet that spreads a backlog over some days.
final class CatchUpController: FormController {
  private let library: Library
  private let days: ChoiceRow<Int>
  private let start: () throws -> Void

  /// `start` begins the review of today's portion.
  init(backlog: Backlog, library: Library, start: @escaping () throws -> Void) {
    self.library = library
    self.start = start
    days = ChoiceRow(
      "Over", choices: Array(1...30), value: backlog.suggestedDays,
      hint: "The cards most worth saving come first, and new words wait."
    ) { "\($0.of("day")), \((backlog.cards + $0 - 1) / $0) a day" }
    super.init(title: "Catch up", submitTitle: "start")
    introduction = StyledText(
      "\(backlog.cards.of("card")) \(backlog.cards == 1 ? "is" : "are") due.")
    rows = [days]
  }

  override func submit() throws {
    try library.catchUp(over: days.value)
    dismiss()
    try start()
  }
}
