import Files
import Glibc

/// A claim on a store: shared by every program that has it open, or held alone to replace it.
///
/// It locks a file beside the store, since closing any descriptor of the store itself would
/// release SQLite's own locks.
final class StoreLock {
  private let descriptor: Int32

  convenience init(sharing file: StoreFile) throws {
    try self.init(file, operation: LOCK_SH, refusal: .beingRestored)
  }

  convenience init(excludingOthersFrom file: StoreFile) throws {
    try self.init(file, operation: LOCK_EX, refusal: .inUse)
  }

  private init(_ file: StoreFile, operation: Int32, refusal: StoreError.Cause) throws {
    descriptor = open(file.lock.path.systemPath, O_RDONLY | O_CREAT | O_CLOEXEC, 0o644)
    guard descriptor >= 0 else { throw file.systemError() }
    guard flock(descriptor, operation | LOCK_NB) == 0 else {
      throw errno == EWOULDBLOCK ? StoreError(file.path, refusal) : file.systemError()
    }
  }

  deinit {
    if descriptor >= 0 { close(descriptor) }
  }
}
