import FoundationEssentials
import Glibc
import SQLite

/// One user's decks, terms and history, in one SQLite file that several programs may share.
package final class WordStore {
  package let file: StoreFile
  /// Whether this opening made the store.
  package let isNew: Bool
  /// Whether the store lies where nothing can be written, or on a full disk. Reading still works.
  package let isReadOnly: Bool

  let database: Connection
  let rules: MemoryRules
  private let lock: StoreLock?

  /// Opens a store, making or migrating it as needed. A file that is refused stays untouched.
  package convenience init(_ file: StoreFile, rules: MemoryRules = MemoryRules()) throws {
    try self.init(file, rules: rules, migrations: Schema.migrations)
  }

  init(_ file: StoreFile, rules: MemoryRules = MemoryRules(), migrations: [String]) throws {
    self.file = file
    self.rules = rules
    try file.checkKind()
    try file.makeFolder()
    let isWritable = !file.exists || file.isWritable
    let (original, version): (Connection, Int)
    do {
      try Self.refuseIfForeign(file)
      lock = isWritable ? try StoreLock(sharing: file) : nil
      original = try file.connect(isWritable ? .create : file.readingMode)
      version = try file.version(of: original, newest: migrations.count)
    } catch let error as StoreError where error.cause == .notOurs {
      // A file that has backups was a store, even if its first bytes no longer say so.
      throw Backups(of: file).all.isEmpty ? error : StoreError(file.path, .damaged)
    }
    isReadOnly = original.isReadOnly
    isNew = version == 0
    let needsCopy = isReadOnly && !isNew && version < migrations.count
    database = needsCopy ? try Self.temporaryCopy(of: original, at: file) : original
    try database.executeScript("PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL")
    if version < migrations.count {
      if !isNew, !needsCopy { try Backups(of: file).make(.migration) }
      try migrate(through: migrations)
    }
    if !isReadOnly { try enterWriteAheadMode() }
    if !isReadOnly || needsCopy { try relinkIfStale() }
    if needsCopy { try database.executeScript("PRAGMA query_only = ON") }
  }

  /// Runs `body` as one transaction: all of its changes are on the disk afterwards, or none.
  package func write<Result>(_ body: () throws -> Result) throws -> Result {
    try database.write(body)
  }

  /// Like `write`, with the memory that it takes to change many rows without rereading them.
  package func writeInBulk<Result>(_ body: () throws -> Result) throws -> Result {
    let usual = try database.int("PRAGMA cache_size")
    try database.executeScript("PRAGMA cache_size = -65536")
    defer { try? database.executeScript("PRAGMA cache_size = \(usual)") }
    return try write(body)
  }

  /// Runs `body` on one view of the store, which other programs' changes do not disturb.
  package func read<Result>(_ body: () throws -> Result) throws -> Result {
    try database.read(body)
  }

  /// A number that changes whenever another program writes to the store.
  package func outsideRevision() throws -> Int {
    try database.int("PRAGMA data_version")
  }

  /// Looks at a file that Tabella has never opened without leaving a lock or a log beside it.
  private static func refuseIfForeign(_ file: StoreFile) throws {
    guard file.exists, !file.lock.exists else { return }
    _ = try file.version(of: file.connect(file.readingMode), newest: .max)
  }

  /// A store that cannot be migrated where it lies is read from a copy, which goes when it closes.
  private static func temporaryCopy(of original: Connection, at file: StoreFile) throws
    -> Connection
  {
    let copy = try Connection(path: "") { StoreError(file.path, $0) }
    try original.copy(to: copy)
    return copy
  }

  private func migrate(through migrations: [String]) throws {
    // Large pages halve the time that a long import spends writing. Only a new file takes them.
    try database.executeScript("PRAGMA page_size = 16384")
    try write {
      // Another program may have got there first.
      let version = try file.version(of: database, newest: migrations.count)
      for script in migrations.dropFirst(version) {
        try database.executeScript(script)
      }
      try database.executeScript(
        "PRAGMA application_id = \(Schema.applicationID); PRAGMA user_version = \(migrations.count)"
      )
    }
  }

  /// SQLite does not wait for other programs when it changes the journal mode, so this does.
  private func enterWriteAheadMode() throws {
    let pause = 10
    for _ in 0..<StoreFile.busyTimeout / pause {
      do {
        return try database.executeScript("PRAGMA journal_mode = WAL")
      } catch let error as StoreError where error.cause == .busy {
        usleep(UInt32(pause * 1000))
      }
    }
    throw StoreError(file.path, .busy)
  }
}
