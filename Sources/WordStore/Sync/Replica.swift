import SQLite

/// A store as one of several that are kept alike: it gives parcels and takes them in.
///
/// Each step is a short transaction of its own, so that others can write to the store meanwhile, and
/// a sync that is cut off goes on from there.
package final class Replica {
  /// A file of the shared folder.
  package struct File: Hashable {
    package let name: String
    package let size: Int

    package init(name: String, size: Int) {
      self.name = name
      self.size = size
    }
  }

  /// Bounds the memory that a parcel takes, and how long merging it keeps an answer waiting.
  private static let rowsPerParcel = 4000

  package private(set) var (sent, received) = (SyncTally(), SyncTally())

  private let store: WordStore
  private let outbox: Outbox
  private var placed: [Int] = []

  package init(of store: WordStore) throws {
    self.store = store
    outbox = Outbox(store: store, tables: try SyncedTable.all(in: store.database))
  }

  /// The files that the store has written or read.
  package func knownFiles() throws -> Set<File> {
    Set(
      try store.database.all("SELECT name, size FROM sync_file") {
        File(name: $0.string(0), size: $0.int(1))
      })
  }

  /// Makes the whole store news, since the folder does not have these files, or any.
  package func startAfresh(forgetting files: Set<File>) throws {
    try change {
      try outbox.listEverything()
      for file in files {
        try store.database.execute("DELETE FROM sync_file WHERE name = ?", [file.name])
      }
    }
  }

  /// Passes the news to `write`, a parcel at a time, which returns the file that it made.
  package func send(_ write: (Parcel) throws -> File) throws {
    try change(Twins(outbox: outbox).absorbLateChanges)
    while true {
      let (entries, parcel) = try store.read {
        let entries = try outbox.entries(where: "true", limit: Self.rowsPerParcel)
        return (entries, try Packer.parcel(of: entries.map(\.row), in: outbox.tables, of: store))
      }
      guard !entries.isEmpty else { return }
      let file = parcel.tables.isEmpty ? nil : try write(parcel)
      try store.write {
        try outbox.remove(entries)
        if let file { try remember(file) }
      }
      guard file != nil else { continue }
      for entry in entries { sent.count(entry.row.kind) }
    }
  }

  package func receive(_ parcel: Parcel, from file: File) throws {
    var merger = Merger(store: store, tables: outbox.tables)
    try change {
      try merger.merge(parcel)
      try Twins(outbox: outbox).join(merger.twins)
      try remember(file)
    }
    received += merger.tally
    placed += merger.placed
  }

  /// Mends what clashes once all parcels are in. That is this machine's own change, and so is news.
  package func settle() throws {
    try store.write {
      try store.settlePositions(of: placed)
      try store.settleBundledTerms()
    }
    placed = []
  }

  /// Runs `body` when all of the user's changes are listed, so that its own are not taken for theirs.
  private func change(_ body: () throws -> Void) throws {
    try store.writeInBulk {
      try store.unrecorded {
        try outbox.noteNewRows()
        try body()
        try store.settleDecks()
        try outbox.passOverNewRows()
      }
    }
  }

  private func remember(_ file: File) throws {
    try store.database.execute("REPLACE INTO sync_file VALUES (?, ?)", [file.name, file.size])
  }
}
