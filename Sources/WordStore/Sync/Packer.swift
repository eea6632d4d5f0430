import SQLite
import Study

/// Makes a parcel of some rows, with the terms and decks that they name.
struct Packer {
  private let store: WordStore
  private let tables: [SyncedTable]
  private var parcel = Parcel()
  private var (termIDs, deckIDs) = ([Int: String](), [Int: String]())

  static func parcel(of rows: [RowName], in tables: [SyncedTable], of store: WordStore) throws
    -> Parcel
  {
    var packer = Packer(store: store, tables: tables)
    var latins: Set<Value> = []
    for row in rows {
      switch row.kind {
      case Entity.deck.table: try packer.add(deck: row.key.int ?? 0)
      case Entity.term.table:
        if let term = try packer.add(term: row.term), !term.isDeleted {
          latins.insert(term.listedLatin)
        }
      default: try packer.add(row)
      }
    }
    try packer.addForerunners(of: latins)
    return packer.parcel
  }

  private init(store: WordStore, tables: [SyncedTable]) {
    self.store = store
    self.tables = tables
  }

  private mutating func add(_ row: RowName) throws {
    guard let table = tables.first(where: { $0.name == row.kind }),
      let key = try store.key(of: row, in: table), !table.isLocal(key)
    else { return }
    var cells = try key + store.register(of: key, in: table).cells
    for (index, column) in table.parcelColumns.enumerated()
    where column == "term" || column == "deck" {
      guard let id = cells[index].int else { continue }
      if column == "term" { try add(term: id) } else { try add(deck: id) }
      guard let lasting = column == "term" ? termIDs[id] : deckIDs[id] else { return }
      cells[index] = .text(lasting)
    }
    parcel.tables[table.name, default: []].append(cells)
  }

  private mutating func add(deck id: Int) throws {
    guard deckIDs[id] == nil, let deck = try store.state(of: id, in: .deck) else { return }
    deckIDs[id] = deck.id
    parcel.tables[Entity.deck.table, default: []].append(deck.cells)
  }

  /// Returns the term, unless the parcel has it already.
  @discardableResult
  private mutating func add(term id: Int) throws -> Entity.State? {
    guard termIDs[id] == nil, let term = try store.state(of: id, in: .term) else { return nil }
    termIDs[id] = term.id
    parcel.tables[Entity.term.table, default: []].append(term.cells)
    try add(deck: store.database.int("SELECT deck FROM term WHERE id = ?", [id]))
    for twin in try store.database.all(
      "SELECT uid, ?2 FROM twin WHERE term = ?1", [id, term.id], \.values)
    {
      parcel.tables[Twins.table, default: []].append(twin)
    }
    return term
  }

  /// A term may take the place of one that was deleted, moved or edited. A machine that has not
  /// heard of that would take the two for twins, so the parcel tells it.
  private mutating func addForerunners(of latins: Set<Value>) throws {
    guard !latins.isEmpty else { return }
    var forerunners: [Int] = []
    try store.database.forEachRow(
      """
      SELECT id, coalesce(listed_latin, latin) FROM term
      WHERE id IN (SELECT term FROM register WHERE field IN ('place', 'origin'))
      """
    ) { if latins.contains($0.values[1]) { forerunners.append($0.int(0)) } }
    for term in forerunners { try add(term: term) }
  }
}
