import Latin
import LexiconTables

/// The words that Tabella knows. It answers one question: which word is this?
package struct Lexicon: Sendable {
  package static let builtIn = Lexicon()

  /// Raised whenever a change to the rules could link a term otherwise, so that stores relink.
  private static let linkingRules = 1

  private let words = SortedTable(LexiconTables.words)
  private let headwords = SortedTable(LexiconTables.headwords)
  let stems = SortedTable(LexiconTables.stems)
  let endings = SortedTable(LexiconTables.endings)

  /// Changes with the entries, and with the rules of linking.
  package var version: String { "\(LexiconTables.version)-\(Self.linkingRules)" }

  package func word(_ id: WordID) -> Word? { words.rows(withKey: id.rawValue).first.map(Word.init) }

  /// Every word, in the order of the ids.
  package var allWords: [Word] { words.rows(startingWith: "").map(Word.init) }

  /// The words that an entry may name when it opens with this folded word.
  func words(openingWith key: String) -> [Word] {
    headwords.rows(withKey: key).compactMap { word(WordID(rawValue: $0[1])) }
  }

  /// The commonest words whose headword begins so; a whole headword comes first.
  package func completions(of text: String, limit: Int) -> [Word] {
    let key = Citation.firstKey(of: text)
    guard !key.isEmpty else { return [] }
    let ids = Set(headwords.rows(startingWith: key).map { WordID(rawValue: $0[1]) })
    let whole = Set(words(openingWith: key).map(\.id))
    func order(_ word: Word) -> (Int, Int, WordID) {
      (whole.contains(word.id) ? 0 : 1, word.rank, word.id)
    }
    return Array(ids.compactMap(word).sorted { order($0) < order($1) }.prefix(limit))
  }
}
