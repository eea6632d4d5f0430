import Latin
import Lexicon
import Study
import WordStore

/// A passage with every word looked up: what it means, and whether the user knows it.
package final class Reading {
  /// How a word of the text stands with the reader.
  package enum Status: Sendable {
    case known, unknown, unrecognized, name, numeral
  }

  /// A word of the passage's vocabulary.
  package struct Occurrence {
    package let lemma: Lemma
    package let firstToken: Int
    package fileprivate(set) var count: Int
    package let isKnown: Bool
  }

  /// The running words of the passage, names and numerals aside.
  package struct Coverage: Equatable, Sendable {
    package fileprivate(set) var tokens = 0
    package fileprivate(set) var recognized = 0
    package fileprivate(set) var known = 0

    /// Rounded down, so that 100 means every word.
    package var percentKnown: Int { tokens == 0 ? 100 : known * 100 / tokens }
  }

  package let passage: Passage
  package let dictionaryProblem: DictionaryProblem?
  /// The vocabulary, in order of appearance.
  package private(set) var words: [Occurrence] = []
  package private(set) var coverage = Coverage()

  let library: Library
  private var known: KnownWords
  private let kinds: [NameFinder.Kind]
  /// The readings of each distinct spelling, and which of those spellings each token has.
  private var readings: [[Match]] = []
  private var spellings: [Int] = []
  /// The reading that the user chose, by token.
  private var choices: [Int: Int] = [:]
  private var statuses: [Status] = []

  package init(_ passage: Passage, in library: Library) throws {
    self.passage = passage
    self.library = library
    let found = try LookUp(passage.tokens.lazy.map(\.text), in: library)
    dictionaryProblem = found.dictionaryProblem
    known = try KnownWords(in: library.store)
    let finder = NameFinder(passage)
    kinds = passage.tokens.enumerated().map { index, token in
      finder.kind(at: index, listedAs: Self.listing(found[token.text]))
    }
    var numbers: [String: Int] = [:]
    for token in passage.tokens {
      let number = numbers[token.text, default: readings.count]
      if number == readings.count {
        numbers[token.text] = number
        readings.append(found[token.text])
      }
      spellings.append(number)
    }
    preferWordsThatTheTextUses()
    tally()
  }

  /// Whether the user has yet to learn or mark any word at all.
  package var startsFromNothing: Bool { known.isEmpty }

  package var unknownWords: [Occurrence] { words.filter { !$0.isKnown } }

  /// The words that nothing explains, each once, in order of appearance.
  package var unrecognized: [String] {
    var seen: Set<Int> = []
    return statuses.indices
      .filter { statuses[$0] == .unrecognized && seen.insert(spellings[$0]).inserted }
      .map { passage.tokens[$0].text }
  }

  package func status(ofToken index: Int) -> Status { statuses[index] }

  /// Every reading of a word of the text. A name is never read as a common word.
  package func matches(ofToken index: Int) -> [Match] {
    switch kinds[index] {
    case .word: readings[spellings[index]]
    case .name: readings[spellings[index]].filter(\.lemma.isProperName)
    case .numeral: []
    }
  }

  /// Which of the word's readings holds: the likeliest, until the user chooses another.
  package func choice(ofToken index: Int) -> Int { choices[index] ?? 0 }

  package func match(ofToken index: Int) -> Match? {
    matches(ofToken: index).dropFirst(choice(ofToken: index)).first
  }

  /// Takes the next reading of an ambiguous word, in this place only.
  package func chooseNextMatch(ofToken index: Int) {
    choices[index] = (choice(ofToken: index) + 1) % max(1, matches(ofToken: index).count)
    tally()
  }

  /// Whether the word is known by review, which no mark can take back.
  package func isInReview(_ lemma: Lemma) -> Bool { known.isInReview(lemma) }

  package func setKnown(_ isKnown: Bool, _ lemma: Lemma) throws {
    try library.setKnown(isKnown, lemmas: [lemma])
    try refresh()
  }

  /// Takes in words that have become known since the passage was opened.
  package func refresh() throws {
    known = try KnownWords(in: library.store)
    tally()
  }

  private static func listing(_ matches: [Match]) -> NameFinder.Listing {
    guard let best = matches.first else { return .unlisted }
    return best.lemma.isProperName ? .properName : .commonWord
  }

  /// A word that the text certainly uses elsewhere is the likelier reading of an ambiguous form.
  private func preferWordsThatTheTextUses() {
    var certain: [Lemma.Identity: Double] = [:]
    for matches in readings where matches.count == 1 {
      certain[matches[0].lemma.id, default: 0] += 1
    }
    func weight(_ match: Match) -> Double {
      match.likelihood * (1 + certain[match.lemma.id, default: 0]).squareRoot()
    }
    readings = readings.map { $0.sorted { weight($0) > weight($1) } }
  }

  private func tally() {
    (words, coverage) = ([], Coverage())
    var places: [Lemma.Identity: Int] = [:]
    statuses = kinds.indices.map { index in
      guard kinds[index] == .word else { return kinds[index] == .name ? .name : .numeral }
      coverage.tokens += 1
      guard let lemma = match(ofToken: index)?.lemma else { return .unrecognized }
      let place = places[lemma.id, default: words.count]
      if place == words.count {
        places[lemma.id] = place
        words.append(
          Occurrence(lemma: lemma, firstToken: index, count: 0, isKnown: known.contains(lemma)))
      }
      words[place].count += 1
      coverage.recognized += 1
      coverage.known += words[place].isKnown ? 1 : 0
      return words[place].isKnown ? .known : .unknown
    }
  }
}
