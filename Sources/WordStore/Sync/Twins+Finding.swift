import SQLite
import Study

extension Twins {
  private typealias Candidate = (key: Int, id: String)

  /// Pairs each new term with one here that a list gave alike to the same deck, if there is one.
  ///
  /// The terms that the sender is `known` to have as well are no twins of its own.
  static func pairs(of arrivals: [Entity.State], apartFrom known: Set<Int>, in store: WordStore)
    throws -> [(String, String)]
  {
    guard !arrivals.isEmpty else { return [] }
    let edited = try editedTerms(in: store)
    var taken = known
    return try arrivals.compactMap { term in
      let listing = [Value.text(term.deckID), term.listedLatin, term.listedMeaning]
      let candidates = try uneditedTerms(like: term, in: store) + edited[listing, default: []]
      guard let twin = candidates.first(where: { !taken.contains($0.key) }) else { return nil }
      taken.insert(twin.key)
      return (term.id, twin.id)
    }
  }

  private static func uneditedTerms(like term: Entity.State, in store: WordStore) throws
    -> [Candidate]
  {
    let listed = Wording(
      latin: term.listedLatin.string ?? "", meaning: term.listedMeaning.string ?? "")
    return try store.database.all(
      """
      SELECT term.id, uid FROM spelling CROSS JOIN term ON term.id = spelling.term
      CROSS JOIN lesson ON lesson.id = term.lesson
      WHERE spelling.deck = (SELECT id FROM deck WHERE uid = ?) AND folded = ? AND latin = ?
      AND meaning = ? AND listed_latin IS NULL AND (lesson.name = ? OR ?)
      """,
      [
        term.deckID, FoldedText.of(listed), listed.latin, listed.meaning, term.lessonName,
        term.isEdited,
      ]
    ) { ($0.int(0), $0.string(1)) }
  }

  /// By their deck's id, and the Latin and meaning that they had before the first edit.
  private static func editedTerms(in store: WordStore) throws -> [[Value]: [Candidate]] {
    var terms: [[Value]: [Candidate]] = [:]
    try store.database.forEachRow(
      """
      SELECT deck.uid, listed_latin, listed_meaning, term.id, term.uid FROM register
      CROSS JOIN term ON term.id = register.term CROSS JOIN deck ON deck.id = term.deck
      WHERE field = 'origin' AND listed_latin IS NOT NULL AND lesson <> 0
      """
    ) { terms[Array($0.values[..<3]), default: []].append(($0.int(3), $0.string(4))) }
    return terms
  }
}
