import Lexicon
import Library
import Study

/// `tabella add`: one word, from the lexicon or as it is given.
enum AddCommand: Command {
  private static let deck = Option(
    name: "deck", value: "D", help: "Add it to this deck, which is made if need be", values: .decks)
  private static let lesson = Option(name: "lesson", value: "L", help: "Put it in this lesson")
  private static let tag = Option(name: "tag", value: "T", help: "Give it these tags")

  static let syntax = Syntax(
    name: "add", summary: "Add a word to a deck",
    details: """
      Without a meaning, LATIN may be any form of a word, and the lexicon gives its entry and \
      meaning. With one, both are kept as you wrote them.
      """,
    operands: [Operand(name: "LATIN"), Operand(name: "MEANING", isOptional: true)],
    options: [deck, lesson, tag])

  static func run(_ call: Call) throws {
    let arguments = call.arguments
    let library = try call.openLibraryForChanges()
    let latin = arguments.operands[0]
    let given =
      try arguments.operands.dropFirst().first.map { Wording(latin: latin, meaning: $0) }
      ?? Wording(word(namedBy: latin, in: library.lexicon))
    let word = BulkEdit(lesson: arguments[lesson], addingTags: arguments[tag] ?? "").applied(
      to: given)
    let (deck, isNew) = try library.addIfMissing(word, toDeckNamed: arguments[deck])
    try call.console.print("\(word.latin.onOneLine)\t\(word.meaning.onOneLine)")
    call.console.remark(isNew ? "Added to “\(deck.name)”." : "“\(deck.name)” has it already.")
  }

  /// A form of several words means the one whose headword it is, if there is just one such.
  private static func word(namedBy text: String, in lexicon: Lexicon) throws -> Word {
    var words = lexicon.words(namedBy: text)
    if let linked = lexicon.link(latin: text, meaning: "", partOfSpeech: nil) { words = [linked] }
    guard let first = words.first else {
      throw Failure("The lexicon has no “\(text)”. Give its meaning too: tabella add LATIN MEANING")
    }
    guard words.count > 1 else { return first }
    let choices = words.map { "  \($0.latin): \($0.meaning)" }.joined(separator: "\n")
    throw Failure(
      "“\(text)” can be more than one word. Give the whole entry, or a meaning:\n\(choices)")
  }
}
