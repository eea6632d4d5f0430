import Latin
import Lexicon
import Study

/// Looks up the words of rows that have no meaning.
struct Glossary {
  private let lexicon = Lexicon.builtIn
  /// For each text that could as well be another word, which was taken and which was not.
  private var choices: [String] = []

  /// A word that is a tenth as likely as the one taken is meant often enough to be named.
  private static let closeShare = 0.1
  private static let mostNamed = 12

  var warnings: [String] {
    guard !choices.isEmpty else { return [] }
    let named = choices.listed(atMost: Self.mostNamed, separator: "; ") { $0 }
    return [
      "Some words could be others: \(named). "
        + "To choose, write more of the entry in the list, or a meaning."
    ]
  }

  /// The entries of a text in which commas may part both words and the parts of one.
  func entries(in text: String) -> [String] {
    var entries: [String] = []
    var head: Set<WordID> = []
    for piece in text.split(whereSeparator: ",;".contains).map({ CellText.cleaned(String($0)) }) {
      if !entries.isEmpty, belongs(piece, to: head) {
        entries[entries.count - 1] += ", " + piece
      } else if !piece.isEmpty {
        entries.append(piece)
        head = ids(ofFirstWordIn: piece)
      }
    }
    return entries
  }

  /// The row's wording with the lexicon's entry and meaning; nil for a word that it lacks.
  mutating func completing(_ row: Wording, as entry: String) -> Wording? {
    let first = String(entry.prefix { $0 != "," })
    let whole = lexicon.words(namedBy: entry)
    let words = whole.isEmpty ? lexicon.words(namedBy: first) : whole
    guard let word = words.first(where: { $0.partOfSpeech == row.partOfSpeech }) ?? words.first
    else { return nil }
    // A phrase is not the word that it begins with.
    let rest = first.drop { $0 != " " }
    guard
      word.headword.contains(" ")
        || belongs(String(rest), to: [word.id])
    else { return nil }
    if first == entry, row.partOfSpeech == nil { noteRival(of: word, for: entry) }
    var completed = row
    (completed.latin, completed.meaning) = (word.latin, word.meaning)
    completed.partOfSpeech = word.partOfSpeech
    return completed
  }

  private func ids(ofFirstWordIn text: String) -> Set<WordID> {
    Set(lexicon.readings(of: String(text.prefix(while: \.isLetter))).map(\.word.id))
  }

  /// Whether a text holds only labels, endings and further forms of one of some words.
  private func belongs(_ text: String, to words: Set<WordID>) -> Bool {
    text.split(separator: " ").enumerated().allSatisfy { index, part in
      let letters = String(part).filter(\.isLetter)
      return letters.count < 2 && part.count > letters.count || "-(+".contains(part.first ?? "-")
        || EntryLabel(letters[...]) != nil || WordShape.isEnding(letters)
        || index > 0 && letters == "sum"
        || !ids(ofFirstWordIn: String(part)).isDisjoint(with: words)
    }
  }

  private mutating func noteRival(of word: Word, for text: String) {
    let readings = lexicon.readings(of: text)
    let likelihood = { (reading: Lexicon.Reading) in
      Lexicon.likelihood(of: reading, isCapitalized: text.first?.isUppercase == true)
    }
    guard let own = readings.first(where: { $0.word == word }),
      let rival = readings.first(where: { $0.word != word }),
      likelihood(rival) >= Self.closeShare * likelihood(own)
    else { return }
    let names = [word, rival.word].map {
      "\($0.headword) “\(CellText.cleaned(String($0.meaning.prefix { !",;(".contains($0) })))”"
    }
    choices.append("\(text) was taken as \(names[0]), not \(names[1])")
  }
}
