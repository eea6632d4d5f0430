import SQLite

/// A part of a store, as it travels to other machines.
///
/// It names terms and decks by their permanent ids, and holds every one that it names. So parcels
/// can be merged in any order, and more than once.
package struct Parcel {
  /// A parcel holds something that no Tabella writes.
  package struct Malformed: Error {
    package init() {}
  }

  /// The rows of each table.
  package var tables: [String: [[Value]]]

  package init(tables: [String: [[Value]]] = [:]) {
    self.tables = tables
  }

  func rows(of table: String, width: Int) throws -> [[Value]] {
    let rows = tables[table] ?? []
    guard rows.allSatisfy({ $0.count == width }) else { throw Malformed() }
    return rows
  }
}

/// How much a sync has sent or taken in.
package struct SyncTally: Equatable, Sendable {
  package var answers = 0
  /// The terms that are new or changed.
  package var terms = 0
  package var otherChanges = 0

  package init() {}

  mutating func count(_ kind: String) {
    switch kind {
    case "answer": answers += 1
    case Entity.term.table: terms += 1
    default: otherChanges += 1
    }
  }

  package static func += (sum: inout SyncTally, more: SyncTally) {
    sum.answers += more.answers
    sum.terms += more.terms
    sum.otherChanges += more.otherChanges
  }
}
