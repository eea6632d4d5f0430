import CSQLite

extension Connection {
  /// A copy that can be changed, and is gone once it is closed.
  package func temporaryCopy() throws -> Connection {
    let copy = try Connection(path: "", explain: explain)
    try self.copy(to: copy)
    return copy
  }

  /// Replaces the contents of `destination` by a consistent copy of this database.
  package func copy(to destination: Connection) throws {
    guard let backup = sqlite3_backup_init(destination.handle, "main", handle, "main") else {
      throw destination.error(sqlite3_errcode(destination.handle))
    }
    let step = sqlite3_backup_step(backup, -1)
    let finish = sqlite3_backup_finish(backup)
    guard step == SQLITE_DONE, finish == SQLITE_OK else {
      throw destination.error(step == SQLITE_DONE ? finish : step)
    }
  }
}
