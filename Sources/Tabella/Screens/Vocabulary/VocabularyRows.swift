import ControllerKit
import Lexicon
import Library
import Study
import WordStore

/// What the vocabulary list shows. Each kind reads only the terms that are asked for.
enum VocabularyRows {
  case alphabet(Alphabet)
  case arranged([Term.Key])
  case found(Search)
  /// Words that are not in the deck, to which no command of the list applies.
  case elsewhere(WiderSearch)

  /// The heading and the size of each section.
  var sections: [(title: String?, count: Int)] {
    switch self {
    case .alphabet(let alphabet): alphabet.sections.map { ($0.initial.letters, $0.count) }
    case .arranged(let keys): [(nil, keys.count)]
    case .found(let search): [(nil, search.count)]
    case .elsewhere(let search):
      search.decks.map { ("In “\($0.deck.name)”", $0.terms.count) }
        + [("In the lexicon", search.words?.count ?? 0)]
    }
  }

  /// How many of the deck's terms are shown.
  var count: Int {
    if case .elsewhere = self { 0 } else { sections.reduce(0) { $0 + $1.count } }
  }

  var indexTitles: [String] {
    if case .alphabet = self { sections.compactMap(\.title) } else { [] }
  }

  func term(at indexPath: IndexPath, in store: WordStore) throws -> Term? {
    switch self {
    case .alphabet(let alphabet): try alphabet.term(section: indexPath.section, row: indexPath.row)
    case .arranged(let keys): try store.term(keys[indexPath.row])
    case .found(let search): try search.term(at: indexPath.row)
    case .elsewhere(let search):
      search.decks.dropFirst(indexPath.section).first?.terms[indexPath.row]
    }
  }

  /// The word in a row of the lexicon's.
  func word(at indexPath: IndexPath) -> Word? {
    guard case .elsewhere(let search) = self, indexPath.section == search.decks.count else {
      return nil
    }
    return search.words?[indexPath.row]
  }

  func keys(of deck: Deck.Key, in store: WordStore) throws -> [Term.Key] {
    switch self {
    case .alphabet: try store.terms(in: deck, arranged: Arrangement())
    case .arranged(let keys): keys
    case .found(let search): search.keys
    case .elsewhere: []
    }
  }
}

extension Initial {
  /// J sorts with I and V with U, and a reader looking for either should find it in the index.
  fileprivate var letters: String { ["I": "IJ", "U": "UV"][title] ?? title }
}
