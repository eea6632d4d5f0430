import Latin
import Study
import WordStore

/// Finds the terms outside the lexicon of which some words are forms, in one pass over the store
/// that can be taken in steps.
struct UnlinkedTerms {
  private typealias Listed = (term: Term, id: Lemma.Identity, paradigm: Paradigm)

  /// Few enough terms for a step to go unnoticed between two keys.
  private static let stepLength = 2000

  private let store: WordStore
  private var index: RootIndex<Listed>
  private var next: Int? = 0

  init(for words: [WrittenWord], in store: WordStore) {
    self.store = store
    index = RootIndex(for: words)
  }

  var isComplete: Bool { next == nil }

  mutating func advance() throws {
    guard let start = next else { return }
    let store = store
    next = try store.forEachUnlinkedTerm(from: start, count: Self.stepLength) { key, latin in
      try index.add(entry: latin) {
        try store.term(key).map { term in
          let entry = Entry(term.latin, partOfSpeech: term.partOfSpeech)
          return (term, Lemma.Identity(entry), entry.paradigm)
        }
      }
    }
  }

  mutating func complete() throws {
    while !isComplete { try advance() }
  }

  /// The readings of one of the words, each with its terms of all decks.
  func readings(of word: WrittenWord) -> [(id: Lemma.Identity, terms: [Term], analysis: Analysis)] {
    let listed = index.items(for: word)
    var seen: Set<Lemma.Identity> = []
    return listed.compactMap { term, id, paradigm in
      guard let analysis = word.analysis(in: paradigm, of: term.partOfSpeech),
        seen.insert(id).inserted
      else { return nil }
      return (id, listed.filter { $0.id == id }.map(\.term), analysis)
    }
  }
}
