import Latin
import Study

/// Finds the terms of a deck that a list could have to do with, so that each of many files is
/// merged with these and not with the whole deck.
package struct DeckIndex {
  private var terms: [Term] = []
  private var placeOfTerm: [Term.Key: Int] = [:]
  /// By id, by folded text and by the name of the list. A changed term may keep its old entries.
  private var places: [ByteKey: Set<Int>] = [:]

  package init() {}

  /// Takes in a term that is new or has changed.
  package mutating func record(_ term: Term) {
    let place = placeOfTerm[term.key] ?? terms.count
    if place == terms.count { terms.append(term) } else { terms[place] = term }
    placeOfTerm[term.key] = place
    let keys = [
      ByteKey(term.id), Self.key(of: term.listing), Self.key(of: Origin.Listing(of: term.wording)),
      term.origin.file.map { Self.key(of: ListName($0)) },
    ]
    for case let key? in keys { places[key, default: []].insert(place) }
  }

  /// In the order in which they were taken in.
  package func terms(concerning rows: [TermRecord], from list: ListName?) -> [Term] {
    let keys =
      rows.flatMap { [$0.id.map { ByteKey($0) }, Self.key(of: Origin.Listing(of: $0.wording))] }
      + [list.map(Self.key)]
    return Set(Set(keys).flatMap { $0.flatMap { places[$0] } ?? [] }).sorted().map { terms[$0] }
  }

  private static func key(of text: Origin.Listing) -> ByteKey {
    ByteKey(Spelling.folded(text.latin), Spelling.folded(text.meaning))
  }

  private static func key(of list: ListName) -> ByteKey { ByteKey("", list.original) }
}
