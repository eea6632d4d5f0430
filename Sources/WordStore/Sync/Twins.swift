import SQLite
import Study

/// Makes one term of those that several machines made apart, as by each importing one list.
///
/// It goes by the least of their ids, and the others lead to it. Every machine that hears of the
/// same pairs comes to the same term.
struct Twins {
  static let table = "twin"

  let outbox: Outbox

  var store: WordStore { outbox.store }
  var database: Connection { store.database }

  /// The row that an id stands for, deleted or not.
  static func term(withID id: String, in store: WordStore) throws -> Int? {
    try store.database.one(
      "SELECT coalesce((SELECT term FROM twin WHERE uid = ?1), (SELECT id FROM term WHERE uid = ?1))",
      [id]
    ) { $0.optionalInt(0) } ?? nil
  }

  /// The pairs of ids that a parcel says are one term's. It holds the term of the second.
  static func pairs(in parcel: Parcel) throws -> [(String, String)] {
    try parcel.rows(of: table, width: 2).map { ($0[0].string ?? "", $0[1].string ?? "") }
  }

  /// Gives a term another id, which the store does not know yet.
  func add(id: String, to term: Int) throws {
    try database.execute(
      "INSERT INTO twin SELECT max(uid, ?), id FROM term WHERE id = ?", [id, term])
    try database.execute("UPDATE term SET uid = ?1 WHERE id = ?2 AND uid > ?1", [id, term])
  }

  /// Takes in the pairs of a parcel that has been merged. Two rows may turn out to be one term.
  func join(_ pairs: [(String, String)]) throws {
    var givingWay: [Int] = []
    for (first, second) in pairs {
      guard let known = try Self.term(withID: second, in: store) else { throw Parcel.Malformed() }
      guard let other = try Self.term(withID: first, in: store) else {
        try add(id: first, to: known)
        continue
      }
      guard other != known else { continue }
      let rows = try database.all(
        "SELECT id FROM term WHERE id IN (?, ?) ORDER BY uid", [known, other]
      ) { $0.int(0) }
      try database.execute("UPDATE twin SET term = ? WHERE term = ?", [rows[0], rows[1]])
      try database.execute(
        "INSERT INTO twin SELECT uid, ? FROM term WHERE id = ?", [rows[0], rows[1]])
      givingWay.append(rows[1])
    }
    try absorb(givingWay)
  }

  /// A screen that was open, or an import of its id, may have written to a term that gave way.
  func absorbLateChanges() throws {
    try absorb(
      database.all(
        """
        SELECT DISTINCT term.id FROM unsent CROSS JOIN term ON term.id = unsent.term
        CROSS JOIN twin ON twin.uid = term.uid
        """
      ) { $0.int(0) }, withText: false)
  }

  /// Sends each term to this very store, where its id now leads to another, and then empties it.
  private func absorb(_ terms: [Int], withText: Bool = true) throws {
    guard !terms.isEmpty else { return }
    var entries: [Outbox.Entry] = []
    for term in terms {
      try outbox.listWhole(term)
      entries += try outbox.entries(where: "term = ?", [term])
    }
    var parcel = try Packer.parcel(of: entries.map(\.row), in: outbox.tables, of: store)
    var merger = Merger(store: store, tables: outbox.tables)
    if !withText {
      for term in try Entity.term.states(in: parcel) {
        merger.termKeys[term.id] = try Self.term(withID: term.id, in: store)
      }
      parcel.tables[Entity.term.table] = nil
    }
    try outbox.remove(entries)
    try empty(terms)
    try merger.merge(parcel)
    for heir in Set(merger.termKeys.values) { try outbox.listWhole(heir) }
  }

  private func empty(_ terms: [Int]) throws {
    let keys = terms.map(Term.Key.init)
    let live = try keys.compactMap { try store.term($0) }
    try store.changeTerms(live, in: \.deck) { try $1.delete($0.key) }
    for term in terms {
      for table in outbox.tables.filter({ $0.owner != nil }).map(\.name) + ["register"] {
        try database.execute("DELETE FROM \(table) WHERE term = ?", [term])
      }
      try store.keepFromUndo(Entity.term.fields, of: term, in: .term)
    }
    try store.trimAddedRanges()
    try store.replay(keys)
  }
}
