import ControllerKit
import Latin
import Lexicon
import Library
import Study

/// Hears what an editor changed. It has closed by then, unless it is adding words.
protocol TermEditorDelegate: AnyObject {
  /// A term was added, or its text or suspension changed.
  func termEditor(_ editor: TermEditorController, didSave term: Term.Key) throws
  func termEditor(_ editor: TermEditorController, didDelete term: Term) throws
}

/// A sheet in which a term is changed, suspended or deleted, or terms are added one by one.
final class TermEditorController: FormController {
  private weak var delegate: (any TermEditorDelegate)?
  private let library: Library
  private let deck: Deck.Key
  /// Nil while adding.
  private let term: Term?
  private var addedCount = 0
  private var suggestions = Suggestions()

  private let latin = TextRow(
    "Latin", placeholder: "rēx, rēgis, m.", hint: TermEditorController.latinHint,
    typesMacrons: true)
  private let meaning = TextRow(
    "Meaning", placeholder: TermEditorController.sampleMeaning,
    hint: TermEditorController.meaningHint,
    typesMacrons: true)
  private let lesson = TextRow("Lesson", placeholder: "none")
  private let partOfSpeech = ChoiceRow<PartOfSpeech?>(
    "Kind", choices: [nil] + PartOfSpeech.allCases, value: nil, hint: "The part of speech."
  ) { $0?.rawValue ?? "not given" }
  private let note = TextRow(
    "Note", placeholder: "none", hint: "Shown with the answer.", typesMacrons: true)
  private let tags = TextRow("Tags", placeholder: "none", hint: "With commas between them.")
  private let suspended = ToggleRow(
    "Suspended", isOn: false, hint: "Left out of drills and reviews.")

  convenience init(editing term: Term, library: Library, delegate: any TermEditorDelegate) {
    self.init(term: term, deck: term.deck, library: library, delegate: delegate)
    show(term.wording)
    suspended.isOn = term.isSuspended
  }

  convenience init(
    addingTo deck: Deck.Key, lesson: Lesson?, library: Library, delegate: any TermEditorDelegate
  ) {
    self.init(term: nil, deck: deck, library: library, delegate: delegate)
    show(Wording(latin: "", meaning: "", lesson: lesson))
  }

  private init(term: Term?, deck: Deck.Key, library: Library, delegate: any TermEditorDelegate) {
    self.delegate = delegate
    self.library = library
    self.deck = deck
    self.term = term
    super.init(
      title: term == nil ? "Add a word" : "Edit word", submitTitle: term == nil ? "add" : "save")
    suspended.isHidden = term == nil
    rows = [latin, meaning, lesson, partOfSpeech, note, tags, suspended]
  }

  override var keyCommands: [KeyCommand] {
    guard let term else { return super.keyCommands + suggestionCommands }
    let delete = KeyCommand(
      .control("d"), title: "delete", help: "Delete the word", priority: .high
    ) {
      self.confirmDeletion(of: term)
    }
    return super.keyCommands + [delete]
  }

  override func submit() throws {
    // Enter after the Latin alone means "next", and is no mistake.
    if focusedRow === latin, !latin.text.isEmpty, meaning.text.isEmpty { return focus(meaning) }
    guard let term else { return try add() }
    try library.edit(term, to: word, isSuspended: suspended.isOn)
    showNotice(StyledText("Saved \(latin.text)", style: .secondary))
    dismiss()
    try delegate?.termEditor(self, didSave: term.key)
  }

  /// The sheet stays open, with its lesson and tags, for the next word. Enter on none closes it.
  private func add() throws {
    if addedCount > 0, latin.text.isEmpty, meaning.text.isEmpty { return dismiss() }
    if meaning.text.isEmpty { takeSuggestion() }
    let added = word
    let key = try library.add(added, to: deck)
    addedCount += 1
    subtitle = "\(addedCount) added · esc when done"
    showNotice(StyledText("Added \(added.latin)", style: .secondary))
    for row in [latin, meaning, note] { row.text = "" }
    partOfSpeech.value = nil
    suggest()
    focus(latin)
    try delegate?.termEditor(self, didSave: key)
  }

  private func confirmDeletion(of term: Term) {
    let message = "“\(term.latin)” will be deleted. You can undo that."
    confirm(message, title: "Delete word", verb: "delete") { [self] in
      try library.delete(term)
      showNotice(StyledText("Deleted \(term.latin)", style: .secondary))
      dismiss()
      try delegate?.termEditor(self, didDelete: term)
    }
  }

  // MARK: Suggestions

  private static let latinHint = "The whole entry. Type `a_` for ā."
  private static let sampleMeaning = "king, ruler"
  private static let meaningHint = "A typed answer may give any one of them."

  override func rowDidChange(_ row: FormRow) {
    if row === latin, term == nil { suggest() }
    if row === meaning { showSuggestion() }
  }

  private var suggestionCommands: [KeyCommand] {
    guard suggestions.next != nil else { return [] }
    return [
      KeyCommand(
        .control("n"), title: "fill in", help: "Fill in the suggested word", priority: .high
      ) {
        self.takeSuggestion()
      }
    ]
  }

  private func suggest() {
    suggestions = Suggestions(for: latin.text, in: library.lexicon)
    showSuggestion()
  }

  private func takeSuggestion() {
    guard let word = suggestions.take() else { return }
    (latin.text, meaning.text, partOfSpeech.value) = (word.latin, word.meaning, word.partOfSpeech)
    showSuggestion()
  }

  private func showSuggestion() {
    let offer = suggestions.next.map { "\($0.latin): \($0.meaning)" }
    latin.hint = offer.map { "`ctrl-n` \($0)" } ?? Self.latinHint
    meaning.field.placeholder =
      latin.text.isEmpty ? Self.sampleMeaning : suggestions.next?.meaning ?? ""
    meaning.hint =
      offer.flatMap { meaning.text.isEmpty ? "`enter` \($0)" : nil } ?? Self.meaningHint
  }

  // MARK: Words as rows

  private func show(_ word: Wording) {
    latin.text = word.latin
    meaning.multilineText = word.meaning
    lesson.text = word.lesson?.name ?? ""
    partOfSpeech.value = word.partOfSpeech
    note.multilineText = word.note ?? ""
    tags.text = word.tags.joined(separator: ", ")
  }

  private var word: Wording {
    Wording(
      latin: latin.text, meaning: meaning.multilineText,
      lesson: Lesson(lesson.text), partOfSpeech: partOfSpeech.value,
      note: note.multilineText,
      tags: tags.text.split(separator: ",").map(String.init))
  }
}
