import FoundationEssentials
import Glibc
import SQLite

/// One user's decks, terms and history, in one SQLite file that several programs may share.
package final class WordStore {
  package let file: StoreFile
  /// Whether this opening made the store.
  package let isNew: Bool
  /// Whether the store is a backup, or lies on a full disk or where nothing can be written.
  package let isReadOnly: Bool

  let database: Connection
  let rules: MemoryRules
  let recorder = ChangeRecorder()
  private let watch: FileWatch?
  private let lock: StoreLock?

  /// Opens a store, making or migrating it as needed. A file that is refused stays untouched.
  package convenience init(_ file: StoreFile, rules: MemoryRules) throws {
    try self.init(file, rules: rules, migrations: Schema.migrations)
  }

  init(_ file: StoreFile, rules: MemoryRules, migrations: [String]) throws {
    self.file = file
    self.rules = rules
    try file.checkKind()
    try file.makeFolder()
    let isBackup = file.exists && Backups.holds(file)
    let isWritable = !file.exists || file.isWritable && !isBackup
    let backups = Backups(of: file)
    if !file.exists { try backups.setAside() }
    if file.size == 0, !backups.rolling.isEmpty { throw StoreError(file.path, .emptied) }
    let opened: Connection
    let version: Int
    do {
      if !file.lock.exists || file.size == 1 { try file.refuseIfForeign() }
      lock = isWritable ? try StoreLock(sharing: file) : nil
      opened = try file.connect(isWritable ? .create : file.readingMode)
      version = try file.version(of: opened, newest: migrations.count)
    } catch let error as StoreError where error.cause == .notOurs {
      // A file that has backups was a store, even if its first bytes no longer say so.
      throw backups.all.isEmpty ? error : StoreError(file.path, .damaged)
    }
    if isBackup {
      opened.explain = {
        $0.kind == .readOnly ? StoreError(file.path, .isABackup) : StoreError(file.path, $0)
      }
    }
    isReadOnly = opened.isReadOnly
    isNew = version == 0
    let isOutdated = version < migrations.count
    database = isReadOnly && isOutdated ? try opened.temporaryCopy() : opened
    watch = isReadOnly ? nil : FileWatch(file, openAs: opened)
    // A long transaction keeps a journal for each of its steps, which on disk is most of its time.
    try database.executeScript(
      "PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA temp_store = MEMORY")
    if isOutdated {
      if !isNew, !isReadOnly { try backups.make(.migration) }
      try migrate(through: migrations)
    }
    if !isReadOnly { try enterWriteAheadMode() }
    if !isReadOnly || isOutdated { try relinkIfStale() }
    if isReadOnly {
      try database.executeScript("PRAGMA query_only = ON")
      return
    }
    database.willWrite = { [unowned self] in
      try watch?.approveWrite()
      try recorder.prepare(database)
    }
  }

  /// Throws if the file was moved, deleted or replaced since it was opened.
  package func checkInPlace() throws {
    try watch?.check()
  }

  /// Tells the store that the program is about to wait for its user.
  package func rest() {
    // Everything is on the disk already, and a fault will show at the next read or write.
    try? watch?.rest()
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

  /// Like `read`, but gives up with nil once `shouldAbandon`, which it asks as it works, says so.
  package func read<Result>(
    abandoningIf shouldAbandon: @escaping () -> Bool, _ body: () throws -> Result
  ) throws -> Result? {
    try database.read(abandoningIf: shouldAbandon, body)
  }

  /// A number that changes whenever another program writes to the store.
  package func outsideRevision() throws -> Int {
    try database.revision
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
