import Study

/// A card of each deck, such as the one at which it was left.
struct Bookmarks: LosslessStringConvertible {
  private var terms: [Deck.Key: Term.Key] = [:]

  init() {}

  /// Reads what `description` wrote, and passes over anything else.
  init(_ description: String) {
    for pair in description.split(separator: " ") {
      let keys = pair.split(separator: ":").compactMap { Int($0) }
      if keys.count == 2 { terms[Deck.Key(rawValue: keys[0])] = Term.Key(rawValue: keys[1]) }
    }
  }

  subscript(deck: Deck.Key) -> Term.Key? {
    get { terms[deck] }
    set { terms[deck] = newValue }
  }

  var description: String {
    terms.map { "\($0.rawValue):\($1.rawValue)" }.sorted().joined(separator: " ")
  }
}
