import Latin
import Lexicon
import Passages
import Study
import WordStore

/// A passage with every word read in its sentence: what it means, and whether the user knows it.
package final class Reading {
  /// How a word of the text stands with the reader.
  package enum Status: Sendable {
    case known, unknown, unrecognized, name, numeral
  }

  /// A word of the passage's vocabulary.
  package struct Occurrence: Sendable {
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

    package var percentKnown: Int { percentKnown(with: []) }

    /// As it will be once these words are learnt. Rounded down, so that 100 means every word.
    package func percentKnown(with words: [Occurrence]) -> Int {
      tokens == 0 ? 100 : words.reduce(known) { $0 + $1.count } * 100 / tokens
    }
  }

  package private(set) var text: SourceText
  package let passage: Passage
  /// The vocabulary, in order of appearance.
  package private(set) var words: [Occurrence] = []
  package private(set) var coverage = Coverage()
  /// One for each token.
  package private(set) var statuses: [Status] = []
  package internal(set) var parses: Parses
  package let dictionaryProblem: DictionaryProblem?

  let library: Library
  private var known: KnownWords
  private let assumed: AssumedWords?

  /// With `assumed`, those words count as known in place of the user's own.
  package convenience init(
    _ text: SourceText, _ selection: Passage.Selection = Passage.Selection(),
    assuming assumed: AssumedWords? = nil, in library: Library
  ) throws {
    let passage = Passage(text.kept.body, selection)
    guard !passage.tokens.isEmpty else {
      if selection.lines != nil {
        throw ReadingError.noSuchLine(text: text.name, lines: passage.lines)
      }
      throw selection.sections == nil
        ? ReadingError.noWords(text: text.name)
        : .noSuchSection(text: text.name, sections: passage.sections)
    }
    try self.init(passage, of: text, assuming: assumed, in: library)
  }

  init(
    _ passage: Passage, of text: SourceText = SourceText(title: "", body: ""),
    assuming assumed: AssumedWords? = nil, in library: Library
  ) throws {
    (self.text, self.passage, self.assumed, self.library) = (text, passage, assumed, library)
    let found = try LookUp(passage.tokens.lazy.map(\.text), in: library)
    dictionaryProblem = found.dictionaryProblem
    known = try KnownWords(in: library.store)
    parses = Parses(of: passage, found)
    try applyCorrections()
    tally()
  }

  /// The text's title, with the sections and lines that were chosen: `aeneid, 1–33`.
  package var title: String {
    let parts = [passage.selection.sections, passage.selection.lines].compactMap { $0?.description }
    return ([text.kept.title] + parts).joined(separator: ", ")
  }

  /// Whether the user has yet to learn or mark any word at all.
  package var startsFromNothing: Bool { assumed == nil && known.isEmpty }

  package var unknownWords: [Occurrence] { words.filter { !$0.isKnown } }

  /// The words that nothing explains, each once, in order of appearance.
  package var unrecognized: [String] {
    var seen: Set<String> = []
    return statuses.indices.filter { statuses[$0] == .unrecognized }.map { passage.tokens[$0].text }
      .filter { seen.insert($0).inserted }
  }

  /// Keeps the text in the store, or finds it there with the place where it was left.
  package func keepText() throws {
    text = try library.keep(text)
  }

  /// The word at which the text was left, or the first if that is not among those selected.
  package var place: Int { passage.tokens.firstIndex { $0.ordinal == text.kept.place } ?? 0 }

  /// Returns false at once while another program writes, so that no key waits for that.
  package func keepPlace(_ token: Int) throws -> Bool {
    try library.store.isReadOnly
      || library.store.setPlace(passage.tokens[token].ordinal, inTextTitled: text.kept.title)
  }

  /// Whether a mark decides if the word is known. None can take back what review has shown.
  package func canMark(_ lemma: Lemma) -> Bool { assumed == nil && !known.isInReview(lemma) }

  package func setKnown(_ isKnown: Bool, _ lemma: Lemma) throws {
    try library.setKnown(isKnown, lemmas: [lemma])
    try refresh()
  }

  /// Takes in words that have become known since the passage was opened.
  package func refresh() throws {
    known = try KnownWords(in: library.store)
    tally()
  }

  func isKnown(_ lemma: Lemma) -> Bool { assumed?.contains(lemma) ?? known.contains(lemma) }

  func tally() {
    (words, coverage) = ([], Coverage())
    var places: [Lemma.Identity: Int] = [:]
    statuses = parses.parsed.kinds.enumerated().map { index, kind in
      guard kind == .word else { return kind == .name ? .name : .numeral }
      coverage.tokens += 1
      guard let lemma = parses.best(ofToken: index)?.lemma else { return .unrecognized }
      let place = places[lemma.id, default: words.count]
      if place == words.count {
        places[lemma.id] = place
        words.append(Occurrence(lemma: lemma, firstToken: index, count: 0, isKnown: isKnown(lemma)))
      }
      words[place].count += 1
      coverage.recognized += 1
      coverage.known += words[place].isKnown ? 1 : 0
      return words[place].isKnown ? .known : .unknown
    }
  }
}
