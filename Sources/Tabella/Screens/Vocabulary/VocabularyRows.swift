import ControllerKit
import Library
import Study
import WordStore

/// What the vocabulary list shows. Each kind reads only the terms that are asked for.
enum VocabularyRows {
  case alphabet(Alphabet)
  case arranged([Term.Key])
  case found(Search)

  /// The heading and the size of each section.
  var sections: [(title: String?, count: Int)] {
    switch self {
    case .alphabet(let alphabet): alphabet.sections.map { ($0.initial.letters, $0.count) }
    case .arranged(let keys): [(nil, keys.count)]
    case .found(let search): [(nil, search.count)]
    }
  }

  var count: Int { sections.reduce(0) { $0 + $1.count } }

  var indexTitles: [String] {
    if case .alphabet = self { sections.compactMap(\.title) } else { [] }
  }

  func term(at indexPath: IndexPath, in store: WordStore) throws -> Term? {
    switch self {
    case .alphabet(let alphabet): try alphabet.term(section: indexPath.section, row: indexPath.row)
    case .arranged(let keys): try store.term(keys[indexPath.row])
    case .found(let search): try search.term(at: indexPath.row)
    }
  }

  func keys(of deck: Deck.Key, in store: WordStore) throws -> [Term.Key] {
    switch self {
    case .alphabet: try store.terms(in: deck, arranged: Arrangement())
    case .arranged(let keys): keys
    case .found(let search): search.keys
    }
  }
}

extension Initial {
  /// J sorts with I and V with U, and a reader looking for either should find it in the index.
  fileprivate var letters: String { ["I": "IJ", "U": "UV"][title] ?? title }
}
