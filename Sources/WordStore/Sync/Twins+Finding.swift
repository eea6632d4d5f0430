import SQLite
import Study

extension Twins {
  /// Gives the ids that are new in a parcel to the terms here that they stand for, so that merging
  /// it adds no second row, and returns those terms.
  ///
  /// A term that is `deleted` in some parcel would take its like with it, and so stays apart.
  func recognizeTerms(in parcel: Parcel, deleted: Set<String>) throws -> Set<Int> {
    let otherIDs = Dictionary(grouping: try Self.pairs(in: parcel), by: \.1)
    var (known, recognized, strangers) = (Set<Int>(), Set<Int>(), [Entity.State]())
    for term in try Entity.term.states(in: parcel) {
      let others = otherIDs[term.id, default: []].map(\.0)
      if let key = try Self.term(withID: term.id, in: store) {
        known.insert(key)
      } else if let key = try others.compactMap({ try Self.term(withID: $0, in: store) }).first {
        try add(id: term.id, to: key)
        recognized.insert(key)
      } else if !term.isDeleted, !term.isBundled, !deleted.contains(term.id) {
        strangers.append(term)
      }
    }
    // A term that the sender has as well is no twin of the sender's own.
    for (id, key) in try likes(of: strangers, apartFrom: known.union(recognized)) {
      try add(id: id, to: key)
      try outbox.list(term: key)
      recognized.insert(key)
    }
    // Replay goes by the ids.
    try store.replay(recognized.map(Term.Key.init).filter { try !store.cards(of: $0).isEmpty })
    return recognized
  }

  /// Pairs each term with one here that a list gave alike to the same deck, if there is one.
  private func likes(of terms: [Entity.State], apartFrom others: Set<Int>) throws -> [(String, Int)]
  {
    guard !terms.isEmpty else { return [] }
    let edited = try editedTerms()
    var taken = others
    return try terms.compactMap { term in
      let listing = [Value.text(term.deckID), term.listedLatin, term.listedMeaning]
      let candidates = try uneditedTerms(like: term) + edited[listing, default: []]
      return candidates.first { taken.insert($0).inserted }.map { (term.id, $0) }
    }
  }

  private func uneditedTerms(like term: Entity.State) throws -> [Int] {
    let listed = Wording(
      latin: term.listedLatin.string ?? "", meaning: term.listedMeaning.string ?? "")
    return try database.all(
      """
      SELECT term.id FROM spelling CROSS JOIN term ON term.id = spelling.term
      CROSS JOIN lesson ON lesson.id = term.lesson
      WHERE spelling.deck = (SELECT id FROM deck WHERE uid = ?) AND folded = ? AND latin = ?
      AND meaning = ? AND listed_latin IS NULL AND (lesson.name = ? OR ?)
      AND NOT \(Entity.State.hasBundledID)
      """,
      [
        term.deckID, FoldedText.of(listed), listed.latin, listed.meaning, term.lessonName,
        term.isEdited,
      ]
    ) { $0.int(0) }
  }

  /// By their deck's id, and the Latin and meaning that they had before the first edit.
  private func editedTerms() throws -> [[Value]: [Int]] {
    var terms: [[Value]: [Int]] = [:]
    try database.forEachRow(
      """
      SELECT deck.uid, listed_latin, listed_meaning, term.id FROM register
      CROSS JOIN term ON term.id = register.term CROSS JOIN deck ON deck.id = term.deck
      WHERE field = 'origin' AND listed_latin IS NOT NULL AND lesson <> 0
      AND NOT \(Entity.State.hasBundledID)
      """
    ) { terms[Array($0.values[..<3]), default: []].append($0.int(3)) }
    return terms
  }
}
