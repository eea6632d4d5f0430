import SQLite
import Study

/// A deck's terms that pass a filter, as the parts of a query over `lesson` and `term`.
struct Scope {
  /// Lessons come first in the join, so that the indexes give the order without sorting.
  private(set) var tables = "lesson CROSS JOIN term ON term.lesson = lesson.id"
  static let order = "lesson.sort_key, lesson.id, term.position, term.id"

  private let deck: Deck.Key
  private(set) var condition = "lesson.deck = ?"
  private(set) var arguments: [any Bindable]

  init(_ deck: Deck.Key, _ filter: TermFilter, in store: WordStore) throws {
    self.deck = deck
    arguments = [deck]
    if let lessons = filter.lessons {
      let keys = try store.lessons(in: deck).filter { lessons.includes($0.lesson) }.map(\.key)
      require("lesson.id IN (\(keys.map(String.init).joined(separator: ",")))")
    }
    if let partOfSpeech = filter.partOfSpeech {
      require("coalesce(term.pos, term.word_pos) = ?", partOfSpeech)
    }
    if let tag = filter.tag {
      require("instr(lower(char(10) || term.tags || char(10)), lower(?))", "\n\(tag)\n")
    }
  }

  mutating func require(_ condition: String, _ arguments: any Bindable...) {
    self.condition += " AND " + condition
    self.arguments += arguments
  }

  /// Scans the folded texts, reads the few terms that it finds in the order of their pages, and
  /// sorts them.
  mutating func require(_ query: Query) {
    tables = "term CROSS JOIN lesson ON lesson.id = term.lesson"
    require("term.id IN (SELECT term FROM spelling WHERE deck = ? AND \(query.condition))", deck)
    arguments += query.patterns
  }

  /// Asks the small index of suspended terms, so that the terms themselves need not be read.
  mutating func excludeSuspended() {
    require("term.id NOT IN (\(Self.suspended))")
  }

  static let suspended = "SELECT id FROM term WHERE suspended"

  /// A query for some columns of the terms, in lesson order.
  func select(_ columns: String) -> String {
    "SELECT \(columns) FROM \(tables) WHERE \(condition) ORDER BY \(Self.order)"
  }
}
