import SQLite
import Study

/// Which terms of a deck a list shows, and in what order.
package struct Arrangement: Equatable, Sendable {
  package enum Order: CaseIterable, Sendable {
    case alphabet, lesson, soonestDue, mostMissed, newest
  }

  package enum Standing: CaseIterable, Sendable {
    case any, hard, suspended, unseen
  }

  package var order: Order
  package var filter: TermFilter
  package var standing: Standing

  package init(
    order: Order = .alphabet, filter: TermFilter = TermFilter(), standing: Standing = .any
  ) {
    self.order = order
    self.filter = filter
    self.standing = standing
  }
}

extension WordStore {
  package func terms(in deck: Deck.Key, arranged arrangement: Arrangement) throws -> [Term.Key] {
    var filter = arrangement.filter
    (filter.isHard, filter.isSuspended) = (
      arrangement.standing == .hard, arrangement.standing == .suspended
    )
    var scope = try Scope(deck, filter, in: self)
    if arrangement.standing == .unseen {
      scope.require("NOT EXISTS (SELECT 1 FROM card WHERE term = term.id)")
    }
    let terms = scope.ids
    let sql =
      switch arrangement.order {
      case .alphabet:
        "SELECT term FROM spelling WHERE +term IN (\(terms)) AND deck = \(deck.rawValue) ORDER BY folded, term"
      case .lesson: scope.select("term.id")
      case .soonestDue:
        "\(terms) ORDER BY (SELECT min(due) FROM card WHERE term = term.id) NULLS LAST, \(Scope.order)"
      case .mostMissed:
        "\(terms) ORDER BY coalesce((SELECT misses FROM miss_total WHERE term = term.id), 0) DESC, \(Scope.order)"
      case .newest: "\(terms) ORDER BY term.id DESC"
      }
    return try database.all(sql, scope.arguments) { $0.termKey(0) }
  }
}
