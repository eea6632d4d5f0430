import Latin
import Lexicon
import Parallel
import Study
import WordStore

/// The readings of some written words: from the lexicon and the decks, and for what those lack
/// from an outside dictionary.
package struct LookUp {
  private var found: [String: [Match]] = [:]
  private var lemmas: [WordID: Lemma] = [:]
  private let library: Library
  private let currentDeck: Deck.Key?

  /// What kept the outside dictionary from explaining the words that are left, if there were any.
  package private(set) var dictionaryProblem: DictionaryProblem?

  /// Every reading of one of the words, the likeliest first. A capital speaks for a name.
  package subscript(word: String) -> [Match] { found[word] ?? [] }

  package init(_ words: some Sequence<String>, in library: Library) throws {
    self.library = library
    currentDeck = try library.currentDeck()?.key
    let read = Array(Set(words)).parallelMap { [lexicon = library.lexicon] text in
      let word = WrittenWord(text)
      return (word: word, readings: lexicon.readings(of: word))
    }
    try library.store.read {
      var unlinked = UnlinkedTerms(for: read.map { $0.word }, in: library.store)
      try unlinked.complete()
      for (word, readings) in read {
        found[word.text] = try matches(for: word, readings, among: unlinked)
      }
    }
    if let dictionary = library.outsideDictionary { ask(dictionary) }
  }

  private mutating func matches(
    for word: WrittenWord, _ readings: [Lexicon.Reading], among unlinked: UnlinkedTerms
  ) throws -> [Match] {
    let known = try readings.map {
      Match(lemma: try lemma(of: $0.word), analysis: $0.analysis)
    }
    let others = unlinked.readings(of: word).map {
      Match(lemma: Lemma($0.id, terms: currentFirst($0.terms)), analysis: $0.analysis)
    }
    guard !others.isEmpty else { return known }
    return Analysis.plausible(
      among: known + others.sorted { $0.likelihood > $1.likelihood }, \.analysis)
  }

  private mutating func lemma(of word: Word) throws -> Lemma {
    if let lemma = lemmas[word.id] { return lemma }
    let lemma = Lemma(word, terms: currentFirst(try library.store.terms(linkedTo: word.id)))
    lemmas[word.id] = lemma
    return lemma
  }

  private func currentFirst(_ terms: [Term]) -> [Term] {
    terms.filter { $0.deck == currentDeck } + terms.filter { $0.deck != currentDeck }
  }

  /// An initial or a numeral in capitals is in no dictionary.
  private static func isSign(_ word: String) -> Bool {
    !word.contains(where: \.isLowercase) && (word.count == 1 || RomanNumeral.value(of: word) != nil)
  }

  private mutating func ask(_ dictionary: any OutsideDictionary) {
    // A final -ne or -ve is as often the end of a word that is lacking as an enclitic.
    let open = found.filter { word, matches in
      matches.allSatisfy { $0.analysis.enclitic == .ne || $0.analysis.enclitic == .ve }
        && !Self.isSign(word)
    }
    do {
      let answers = try dictionary.definitions(of: open.keys.sorted())
      for (word, own) in open {
        found[word] =
          own
          + answers[word, default: []]
          .filter { own.isEmpty || $0.analysis.enclitic == nil }
          .map { Match(lemma: Lemma($0, from: dictionary.name), analysis: $0.analysis) }
      }
    } catch {
      if open.values.contains(where: \.isEmpty) { dictionaryProblem = error }
    }
  }
}
