import SQLite

/// Notices that an open store was moved, deleted or replaced, and keeps both files from harm.
///
/// The danger is the write-ahead log, which goes by the store's name: the old file would lack what
/// the log holds, and a new one would take it for its own. So no write is begun or kept once the
/// file has gone, and the log is emptied whenever the program has time.
final class FileWatch {
  private let file: StoreFile
  private let identity: [UInt]?
  private let database: Connection
  /// How things stood when the log was emptied; nil if this program has written since.
  private var atRest: (revision: Int, state: [Int]?)?
  private var hasWritten = false
  private var isReplaced = false

  init(_ file: StoreFile, openAs database: Connection) {
    self.file = file
    self.database = database
    identity = file.identity
    database.explain = { [weak self, explain = database.explain] error in
      let isGarbled = [.damaged, .notADatabase, .inputOutput].contains(error.kind)
      return isGarbled && self?.looksChanged == true
        ? StoreError(file.path, .replaced) : explain(error)
    }
  }

  deinit {
    // SQLite empties the log as it closes a file, unless that has moved.
    if hasWritten, file.identity != identity { _ = try? database.foldLog() }
  }

  /// Throws if the file is no longer the one that was opened.
  func check() throws {
    // A file that changed, while no program wrote through SQLite, was overwritten where it stands.
    if looksChanged, try file.identity != identity || database.revision == atRest?.revision {
      isReplaced = true
    }
    if isReplaced { throw StoreError(file.path, .replaced) }
  }

  func approveWrite() throws {
    try check()
    (atRest, hasWritten) = (nil, true)
  }

  /// Empties the log, so that the file is whole by itself.
  func rest() throws {
    let revision = try database.revision
    guard revision != atRest?.revision, hasWritten || file.identity == identity,
      try database.foldLog()
    else { return }
    (atRest, hasWritten) = ((revision, state), false)
  }

  private var looksChanged: Bool {
    file.identity != identity || atRest.map { $0.state != state } ?? false
  }

  private var state: [Int]? {
    file.status.map { [$0.st_size, $0.st_mtim.tv_sec, $0.st_mtim.tv_nsec] }
  }
}

extension Connection {
  /// A number that changes whenever another connection writes.
  var revision: Int {
    get throws { try int("PRAGMA data_version") }
  }
}
