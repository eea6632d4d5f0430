import Latin
import Lexicon
import Library
import Study
import WordLists

/// `tabella lookup`: whose form a word is, and which.
enum LookupCommand: Command {
  static let syntax = Syntax(
    name: "lookup", summary: "Find the word and the parse of an inflected form",
    details: """
      Every valid reading in the lexicon and your decks is shown, the likeliest first. A form \
      may be two words, as "capta est" is, and a macron counts. What neither has goes to the \
      outside dictionary, if that is installed. With -, each line of standard input is one form.
      """,
    operands: [Operand(name: "FORM", isRepeated: true)], options: [.json])

  static func run(_ call: Call) throws {
    let words = try call.items()
    let found = try LookUp(words.map(form), in: call.openLibrary())
    if call.arguments.has(.json) {
      try call.console.printJSON(
        words.map { ["word": .string($0), "matches": .array(found[form($0)].flatMap(json))] })
    } else {
      for word in words { try print(found[form(word)], for: word, to: call.console) }
    }
    if let problem = found.dictionaryProblem { call.console.remark("\(problem)") }
  }

  /// A word as it was pasted from a text, without the punctuation around it.
  private static func form(_ word: String) -> String {
    Spelling.expandingTypedMacrons(word).filter { $0.isLetter || $0 == " " }
  }

  private static func print(_ matches: [Match], for word: String, to console: any Console) throws {
    try console.print(matches.isEmpty ? "\(word): not found" : word)
    for match in matches {
      let source = match.lemma.dictionary.map { " (\($0))" } ?? ""
      for word in match.lemma.wordings {
        try console.print("  \(word.latin.onOneLine): \(word.meaning.onOneLine)\(source)")
      }
      for line in match.explanation { try console.print("    " + line) }
    }
  }

  private static func json(_ match: Match) -> [JSON] {
    let source = match.lemma.terms.isEmpty ? "dictionary" : "deck"
    return match.lemma.wordings.flatMap { word in
      let headword = Entry(word.latin, partOfSpeech: word.partOfSpeech).headword
      return match.analysis.forms.map { form -> JSON in
        [
          "headword": .string(headword), "latin": .string(word.latin),
          "meaning": .string(word.meaning), "tags": JSON(form.tags.map(\.rawValue)),
          "source": .string(source), "enclitic": JSON(match.analysis.enclitic?.rawValue),
          "form": .string(form.text), "word": JSON(match.lemma.word?.id.rawValue),
          "dictionary": JSON(match.lemma.dictionary),
        ]
      }
    }
  }
}
