import FoundationEssentials
import SQLite
import Study

/// Something that the user did to their words, and can take back.
package struct Change: Equatable, Sendable {
  let id: Int
  /// A phrase such as "the import of week1.csv".
  package let name: String
  package let time: Date
}

extension WordStore {
  /// Enough to get behind a slip after an evening's edits, and few enough to take little room.
  private static let changesKept = 50

  /// Runs `body` as one transaction that can be taken back. Inside another, it is part of that one.
  package func recordChange<Result>(_ name: String, at time: Date, _ body: () throws -> Result)
    throws -> Result
  {
    guard try !Journal.isOpen(in: database) else { return try body() }
    return try writeInBulk {
      try database.execute("INSERT INTO change (name, time) VALUES (?, ?)", [name, time])
      let journal = Journal(database: database, change: database.lastInsertedRowID)
      let result = try journal.record(body)
      if try !journal.hasNews { try forget(journal.change) }
      try database.execute(
        "DELETE FROM change WHERE id NOT IN (SELECT id FROM change ORDER BY id DESC LIMIT ?)",
        [Self.changesKept])
      return result
    }
  }

  package func lastChange() throws -> Change? {
    try database.one("SELECT id, name, time FROM change ORDER BY id DESC LIMIT 1") {
      Change(id: $0.int(0), name: $0.string(1), time: $0.date(2))
    }
  }

  /// Takes back a change if it is still the last, and says whether it was.
  package func takeBack(_ change: Change) throws -> Bool {
    try writeInBulk {
      guard try lastChange() == change else { return false }
      try Reversal(of: change.id, in: self).run()
      try forget(change.id)
      return true
    }
  }

  /// Changes terms of several decks in one transaction, each by the writer of the deck given.
  package func changeTerms<Item>(
    _ items: [Item], in deck: (Item) -> Deck.Key, _ body: (Item, TermWriter) throws -> Void
  ) throws {
    try write {
      for (deck, items) in Dictionary(grouping: items, by: deck) {
        try changeTerms(in: deck) { writer in
          for item in items { try body(item, writer) }
        }
      }
    }
  }

  func forget(_ change: Int) throws {
    try database.execute("DELETE FROM change WHERE id = ?", [change])
  }
}
