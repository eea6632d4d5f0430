import ControllerKit
import Latin
import Library
import Study

/// Hears that the forms to be asked have been chosen and saved.
protocol FormChoiceDelegate: AnyObject {
  func formChoiceDidChange(_ controller: FormChoiceController)
}

/// A sheet in which a student ticks the cases, tenses, moods and voices that they have met.
final class FormChoiceController: FormController {
  private let library: Library
  private weak var delegate: (any FormChoiceDelegate)?
  private let tags: TickListRow<Tag>

  init(library: Library, delegate: any FormChoiceDelegate) {
    self.library = library
    self.delegate = delegate
    tags = TickListRow(
      "Met", items: FormChoice.choosable,
      hint: "With no case ticked, every case is asked; so too with tenses, moods and voices.",
      isTicked: library.settings.forms.tags.contains, describe: { ($0.name, "\($0.category)") })
    super.init(title: "Forms to ask", submitTitle: "save")
    rows = [tags]
  }

  override func submit() throws {
    guard !tags.tickedItems.isEmpty else { throw Failure("Tick at least one.") }
    try library.change(.forms, to: FormChoice(Tags(tags.tickedItems)).description)
    delegate?.formChoiceDidChange(self)
  }
}
