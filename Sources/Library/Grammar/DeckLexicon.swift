import Latin
import Study
import WordStore

/// Looks up inflected forms in all of the user's decks.
final class DeckLexicon {
  private struct Listed {
    let term: Term
    let entry: Entry
    let paradigm: Paradigm
    let lemmaKey: String
  }

  private let library: Library
  private let index: StemIndex
  private let bundledDeck: Deck.Key?
  private let currentDeck: Deck.Key?
  private var listed: [Term.Key: Listed?] = [:]
  private var lemmas: [Term.Key: Lemma] = [:]

  init(_ library: Library, index: StemIndex) throws {
    self.library = library
    self.index = index
    bundledDeck = try library.store.deckKey(.bundledDeck)
    currentDeck = try library.currentDeck()?.key
  }

  /// The terms that have this form, each with how it is read.
  func analyses(of text: String) throws -> [(term: Term, analysis: Analysis)] {
    let word = WrittenWord(text)
    let found = try candidates(for: word).compactMap { listed in
      word.analysis(in: listed.paradigm).map { (term: listed.term, analysis: $0) }
    }
    // Ratiōne is not ratiō with -ne, nor atque at with -que.
    let isWhole = found.contains { $0.analysis.enclitic == nil && !$0.analysis.forms[0].isRare }
    return found.filter { !isWhole || $0.analysis.enclitic == nil }
  }

  /// Every reading of a form, the likeliest first.
  func matches(for text: String) throws -> [Match] {
    var matches: [Match] = []
    var seen: Set<Lemma.Identity> = []
    for (term, analysis) in try analyses(of: text) {
      guard let lemma = try lemma(of: term.key), seen.insert(lemma.id).inserted else { continue }
      matches.append(Match(lemma: lemma, analysis: analysis))
    }
    return matches.sorted { $0.likelihood > $1.likelihood }
  }

  private func candidates(for word: WrittenWord) throws -> [Listed] {
    try index.candidates(for: word).compactMap(listing)
  }

  private func listing(of key: Term.Key) throws -> Listed? {
    if let known = listed[key] { return known }
    let found = try library.store.term(key).map { term in
      let entry = library.entry(of: term.wording)
      return Listed(term: term, entry: entry, paradigm: entry.paradigm, lemmaKey: entry.lemmaKey)
    }
    listed[key] = .some(found)
    return found
  }

  /// Gathers the terms of all decks that are one word. Homographs within a deck stay apart.
  private func lemma(of key: Term.Key) throws -> Lemma? {
    if let lemma = lemmas[key] { return lemma }
    guard let own = try listing(of: key) else { return nil }
    let namesakes = try candidates(for: WrittenWord(own.lemmaKey)).filter {
      $0.lemmaKey == own.lemmaKey && $0.term.key != key && lemmas[$0.term.key] == nil
    }
    var groups: [[Listed]] = []
    for next in (namesakes + [own]).sorted(by: { $0.term.key.rawValue < $1.term.key.rawValue }) {
      if let index = groups.firstIndex(where: { Self.belongs(next, to: $0) }) {
        groups[index].append(next)
      } else {
        groups.append([next])
      }
    }
    for group in groups {
      let lemma = lemma(of: group)
      for member in group { lemmas[member.term.key] = lemma }
    }
    return lemmas[key]
  }

  private static func belongs(_ listed: Listed, to group: [Listed]) -> Bool {
    let isRepeat =
      group[0].term.latin == listed.term.latin && group[0].term.meaning == listed.term.meaning
    return isRepeat
      || (group[0].entry.inflectionClass == listed.entry.inflectionClass
        && !group.contains { $0.term.deck == listed.term.deck })
  }

  /// The bundled deck runs roughly by frequency, and a word's frequency falls with its rank.
  private func lemma(of group: [Listed]) -> Lemma {
    let shown = group.first { $0.term.deck == currentDeck } ?? group[0]
    let lesson = group.first { $0.term.deck == bundledDeck }?.term.lesson?.number ?? 100
    return Lemma(
      id: .term(group[0].term.key), wording: shown.term.wording, entry: shown.entry,
      terms: [shown.term] + group.map(\.term).filter { $0.key != shown.term.key },
      frequency: 1 / (Double(lesson) + 3))
  }
}
