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
  private var deletedIDs: Set<String> = []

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
      let (entries, parcel) = try change {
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

  /// Takes note of the deletions in a parcel that is to come after others.
  package func foresee(_ parcel: Parcel) throws {
    deletedIDs.formUnion(try Entity.term.states(in: parcel).filter(\.isDeleted).map(\.id))
  }

  package func receive(_ parcel: Parcel, from file: File) throws {
    let twins = Twins(outbox: outbox)
    var merger = Merger(store: store, tables: outbox.tables)
    let recognized = try change {
      let recognized = try twins.recognizeTerms(in: parcel, deleted: deletedIDs)
      try merger.merge(parcel)
      try twins.join(Twins.pairs(in: parcel))
      try remember(file)
      return recognized
    }
    received += merger.tally
    received.terms += recognized.subtracting(merger.placed).count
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
  private func change<Result>(_ body: () throws -> Result) throws -> Result {
    try store.writeInBulk {
      try store.unrecorded {
        try outbox.noteNewRows()
        let result = try body()
        try store.settleDecks()
        try outbox.passOverNewRows()
        return result
      }
    }
  }

  private func remember(_ file: File) throws {
    try store.database.execute("REPLACE INTO sync_file VALUES (?, ?)", [file.name, file.size])
  }
}
