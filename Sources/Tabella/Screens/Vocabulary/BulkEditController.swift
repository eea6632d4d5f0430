import ControllerKit
import Library
import Study

/// The sheet that moves, tags and suspends several terms at once.
final class BulkEditController: FormController {
  /// The row on which the sheet opens.
  enum Purpose {
    case moving, tagging
  }

  private let apply: (BulkEdit) throws -> Void
  private let deck = TextRow(
    "To deck", placeholder: "the same", hint: "A new name starts a deck.")
  private let lesson = TextRow(
    "To lesson", placeholder: "the same", hint: "Type `-` for no lesson.")
  private let addedTags = TextRow(
    "Add tags", placeholder: "none", hint: "With commas between them.")
  private let removedTags = TextRow("Drop tags", placeholder: "none")
  private let suspension = ChoiceRow<Bool?>(
    "Study", choices: [nil, true, false], value: nil,
    hint: "A suspended word is left out of drills and reviews."
  ) { $0.map { $0 ? "suspend" : "resume" } ?? "as now" }

  /// An error that `apply` throws shows in the sheet, which it should otherwise dismiss.
  init(_ terms: [Term], for purpose: Purpose, apply: @escaping (BulkEdit) throws -> Void) {
    self.apply = apply
    super.init(title: "Edit \(terms.shortDescription)", submitTitle: "change")
    let tags = Set(terms.flatMap(\.tags)).sorted()
    removedTags.isHidden = tags.isEmpty
    removedTags.hint = "They have: " + tags.prefix(8).joined(separator: ", ")
    rows = [deck, lesson, addedTags, removedTags, suspension]
    focus(purpose == .tagging ? addedTags : deck)
  }

  override func submit() throws {
    func given(_ row: TextRow) -> String? { row.text.allSatisfy(\.isWhitespace) ? nil : row.text }
    try apply(
      BulkEdit(
        deck: given(deck), lesson: lesson.text == "-" ? "" : given(lesson),
        addingTags: addedTags.text, removingTags: removedTags.text, isSuspended: suspension.value))
  }
}
