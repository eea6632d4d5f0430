import ControllerKit
import Latin
import Study
import Tutor

/// A row that shows which forms a student has met, and opens a sheet on which to tick them.
final class FormChoiceRow: FormRow {
  private(set) var choice: FormChoice

  init(_ choice: FormChoice) {
    self.choice = choice
    super.init("Forms", hint: "The cases, tenses and moods that you have met. `space` chooses.")
  }

  override var keyCommands: [KeyCommand] {
    [KeyCommand(.space, .right, title: "choose", priority: .high, action: open)]
  }

  override func draw(with painter: Painter) {
    super.draw(with: painter)
    let text = StyledText(choice.description.replacing(",", with: " "))
    painter.draw(
      text.truncated(to: valueFrame.width - 2) + StyledText(" ›", style: .secondary),
      in: valueFrame)
  }

  override func mouseDown(at point: Point) throws -> Bool {
    form?.focus(self)
    open()
    return true
  }

  private func open() {
    form?.present(FormChoiceController(row: self))
  }

  fileprivate func take(_ choice: FormChoice) {
    self.choice = choice
    form?.userDidChange(self)
  }
}

/// The sheet of cases, tenses, moods and voices to tick.
private final class FormChoiceController: FormController {
  private weak var row: FormChoiceRow?
  private let tags: TickListRow<Tag>

  init(row: FormChoiceRow) {
    self.row = row
    tags = TickListRow(
      "Met", items: FormChoice.choosable,
      hint: "With no case ticked, every case is asked; so too with tenses, moods and voices.",
      isTicked: row.choice.tags.contains, describe: { ($0.name, "\($0.category)") })
    super.init(title: "Forms to ask", submitTitle: "done")
    rows = [tags]
  }

  override func submit() throws {
    let choice = FormChoice(Tags(try tags.requireTickedItems("of them")))
    dismiss()
    row?.take(choice)
  }
}
