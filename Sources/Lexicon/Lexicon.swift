import Latin
import LexiconTables

extension SortedTable {
  static let words = SortedTable(LexiconTables.words)
  static let examples = SortedTable(LexiconTables.examples)
  static let headwords = SortedTable(LexiconTables.headwords)
  static let stems = SortedTable(LexiconTables.stems)
  static let endings = SortedTable(LexiconTables.endings)
}

/// The words that Tabella knows. It answers one question: which word is this?
package struct Lexicon: Sendable {
  package static let builtIn = Lexicon()

  /// Raised whenever a change to the rules could link a term otherwise, so that stores relink.
  private static let linkingRules = 2

  /// Changes with the entries, and with the rules of linking.
  package var version: String { "\(LexiconTables.version)-\(Self.linkingRules)" }

  package func word(_ id: WordID) -> Word? {
    SortedTable.words.rows(withKey: id.rawValue).first.map(Word.init)
  }

  /// Every word, in the order of the ids.
  package var allWords: [Word] { SortedTable.words.rows(startingWith: "").map(Word.init) }

  /// The commonest words that have all the words of a text in their meaning.
  package func words(meaning text: String, limit: Int) -> [Word] {
    let wanted = Spelling.plainWords(in: text)
    guard let longest = wanted.max(by: { $0.count < $1.count }) else { return [] }
    var found: [Word] = []
    for row in SortedTable.words.rows(holding: longest).sorted(by: {
      Word.rank(in: $0) < Word.rank(in: $1)
    })
    where found.count < limit {
      let word = Word(row)
      if wanted.allSatisfy(Spelling.plainWords(in: word.meaning).contains) { found.append(word) }
    }
    return found
  }

  /// The words that an entry may name.
  func words(opening entry: String) -> [Word] { words(openingWith: Citation.firstKey(of: entry)) }

  /// The words that an entry may name when it opens with this folded word.
  func words(openingWith key: String) -> [Word] {
    SortedTable.headwords.rows(withKey: key).compactMap { word(WordID(rawValue: $0[1])) }
  }

  /// The folded openings that are one slip from this one, in any letter but the first two.
  func headwordKeys(oneLetterFrom key: String) -> [String] {
    let letters = Array(key.utf8)
    let keys = Set(SortedTable.headwords.rows(startingWith: String(key.prefix(2))).map { $0[0] })
    return keys.filter {
      abs($0.utf8.count - letters.count) <= 1 && EditDistance.between(Array($0.utf8), letters) == 1
    }.sorted()
  }

  /// The words that a text may mean, the likeliest first: it is an entry, a headword or a form.
  package func words(namedBy text: String) -> [Word] {
    let linked = link(latin: text, meaning: "", partOfSpeech: nil).map { [$0] } ?? []
    let read = readings(of: text).map(\.word)
    let named = Set(words(opening: text).map(\.id))
    let others = read.filter { named.contains($0.id) } + read.filter { !named.contains($0.id) }
    return linked + others.filter { !linked.contains($0) }
  }

  /// The words that a text names, and then the commonest of those whose headword begins so.
  package func completions(of text: String, limit: Int) -> [Word] {
    let key = Citation.firstKey(of: text)
    guard !key.isEmpty else { return [] }
    let named = words(namedBy: text)
    // What goes on after the headword is an entry, which names its word or none.
    guard text.allSatisfy(\.isLetter) else { return Array(named.prefix(limit)) }
    let ids = Set(SortedTable.headwords.rows(startingWith: key).map { WordID(rawValue: $0[1]) })
    let begun = ids.compactMap(word).sorted { ($0.rank, $0.id) < ($1.rank, $1.id) }
    return Array((named + begun.filter { !named.contains($0) }).prefix(limit))
  }
}
