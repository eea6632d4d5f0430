import SQLite
import Study

/// The terms of a deck, or with nil of all decks, that pass a filter, as the parts of a query over `lesson` and `term`.
struct Scope {
  /// Lessons come first in the join, so that the indexes give the order without sorting.
  private(set) var tables = "lesson CROSS JOIN term ON term.lesson = lesson.id"
  static let order = "lesson.sort_key, lesson.id, term.position, term.id"

  private let deck: Deck.Key?
  private(set) var condition: String
  private(set) var arguments: [any Bindable]

  init(_ deck: Deck.Key?, _ filter: TermFilter, in store: WordStore) throws {
    self.deck = deck
    (condition, arguments) = deck.map { ("lesson.deck = ?", [$0]) } ?? ("lesson.deck <> 0", [])
    if let lessons = filter.lessons {
      let decks = try deck.map { [$0] } ?? store.decks().map(\.key)
      let keys = try decks.flatMap(store.lessons).filter { lessons.includes($0.lesson) }.map(\.key)
      require("lesson.id IN (\(keys.map(String.init).joined(separator: ",")))")
    }
    if let partOfSpeech = filter.partOfSpeech {
      require("coalesce(term.pos, term.word_pos) = ?", partOfSpeech)
    }
    if let tag = filter.tag {
      require("instr(lower(char(10) || term.tags || char(10)), lower(?))", "\n\(tag)\n")
    }
    if filter.isHard {
      require("EXISTS (SELECT 1 FROM card WHERE card.term = term.id AND \(Card.isHard))")
    }
    if filter.isSuspended {
      require("term.id IN (\(Self.suspended) UNION ALL \(Self.partlySuspended))")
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
  static let partlySuspended = "SELECT id FROM term WHERE suspended_asks IS NOT NULL"

  /// A query for the ids of the terms, in no order.
  var ids: String { "SELECT term.id FROM \(tables) WHERE \(condition)" }

  /// A query for some columns of the terms, in lesson order.
  func select(_ columns: String) -> String {
    "SELECT \(columns) FROM \(tables) WHERE \(condition) ORDER BY \(Self.order)"
  }
}
