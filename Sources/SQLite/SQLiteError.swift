import CSQLite
import Glibc

/// A failure that SQLite reported, with the statement that met it.
package struct SQLiteError: Error, CustomStringConvertible {
  /// The causes that a user can do something about.
  package enum Kind: Sendable {
    case busy, damaged, diskFull, inputOutput, notADatabase, readOnly, unopenable, other
  }

  package let kind: Kind
  package let message: String
  package let sql: String?

  /// `systemCode` is the `errno` behind a failure of input or output.
  init(code: Int32, systemCode: Int32 = 0, message: String, sql: String? = nil) {
    self.message = message
    self.sql = sql
    kind =
      switch code & 0xFF {
      case SQLITE_BUSY, SQLITE_LOCKED: .busy
      case SQLITE_CORRUPT: .damaged
      case SQLITE_FULL: .diskFull
      case SQLITE_IOERR where [ENOSPC, EDQUOT, EFBIG].contains(systemCode): .diskFull
      case SQLITE_IOERR: .inputOutput
      case SQLITE_NOTADB: .notADatabase
      case SQLITE_READONLY, SQLITE_PERM: .readOnly
      case SQLITE_CANTOPEN: .unopenable
      default: .other
      }
  }

  package var description: String {
    sql.map { "\(message) (in \($0))" } ?? message
  }
}
