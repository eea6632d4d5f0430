import SQLite
import Study

extension Term {
  /// The columns that `init(_:)` reads, from `term` joined with `lesson`.
  static let columns = """
    term.id, term.uid, term.deck, term.latin, term.meaning, lesson.name, term.pos, term.note, \
    term.tags, term.suspended, term.file, term.listed_latin, term.listed_meaning, term.word, \
    term.word_pos, term.suspended_asks
    """
  static let columnCount: Int32 = 16

  /// The start of a query for whole terms that are not deleted, to be followed by its `WHERE`.
  static let select =
    "SELECT \(columns) FROM term CROSS JOIN lesson ON lesson.id = term.lesson AND lesson.deck <> 0"

  init(_ row: Row) {
    let word = Wording(
      latin: row.string(3), meaning: row.string(4), lesson: row.lesson(5),
      partOfSpeech: row.named(6), note: row.optionalString(7),
      tags: row.optionalString(8)?.split(separator: "\n").map(String.init) ?? [])
    let listing = row.optionalString(11).map { Origin.Listing(latin: $0, meaning: row.string(12)) }
    let origin = Origin(
      file: row.optionalString(10), beforeEdit: listing,
      isPruned: Suspension(rawValue: row.int(9)) == .pruned)
    self.init(
      key: row.termKey(0), id: row.string(1), deck: Deck.Key(rawValue: row.int(2)), wording: word,
      isSuspended: row.bool(9), origin: origin, link: row.link(13),
      suspendedQuestions: row.isNull(15) ? [] : Set(row.questions(15)))
  }
}
