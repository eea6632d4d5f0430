import Files
import Glibc

/// A file is written as a draft beside its place, named for the process that writes it.
extension StoreFile {
  private static let draftExtension = "tabella-draft"

  /// Has `write` make a draft, and moves it into this file's place once it is on the disk.
  func replace(by write: (_ draft: StoreFile) throws -> Void) throws {
    let draft = beside(".\(getpid()).\(Self.draftExtension)")
    removeAbandonedDrafts()
    unlink(draft.path.systemPath)
    try TemporaryFiles.using([draft.path]) {
      try write(draft)
      try draft.flush()
      try draft.move(over: target)
    }
  }

  /// A kill in the middle of a copy leaves its draft behind.
  private func removeAbandonedDrafts() {
    for file in Self.files(in: target.folder) where file.path.hasSuffix(".\(Self.draftExtension)") {
      let writer = file.path.split(separator: ".").dropLast().last ?? ""
      if !StoreFile(path: "/proc/\(writer)").exists { unlink(file.path.systemPath) }
    }
  }
}
