import Files
import FoundationEssentials
import Glibc
import WordStore

/// A folder that something else carries between machines, and in which they leave parcels.
///
/// A file is written once under a name of its own and never changed, so whatever carries the folder
/// never meets a conflict.
package struct SharedFolder {
  package struct Missing: Error, CustomStringConvertible {
    let path: String

    package var description: String {
      "There is no folder \(path.legible), so nothing was synced. Make it, or connect the drive that has it."
    }
  }

  private static let ending = ".tabella"

  /// Absolute, so that it can be remembered.
  package let path: String

  /// A missing folder is not made: it may lie on a drive that is not connected.
  package init(path: String) throws {
    guard FileSystem.isFolder(path), let resolved = FileSystem.resolved(path) else {
      throw Missing(path: path)
    }
    self.path = resolved
  }

  /// The parcels, oldest first as far as clocks can tell. A hidden file is some program's draft.
  func files() -> [Replica.File] {
    FileSystem.names(in: path).filter { $0.hasSuffix(Self.ending) && !$0.hasPrefix(".") }.sorted()
      .compactMap { name in
        var status = stat()
        guard stat("\(path)/\(name)".systemPath, &status) == 0, status.st_mode & S_IFMT == S_IFREG
        else { return nil }
        return Replica.File(name: name, size: status.st_size)
      }
  }

  func read(_ file: Replica.File) throws -> Parcel {
    try Parcel(file: FileSystem.contents(of: "\(path)/\(file.name)", limit: Parcel.sizeLimit))
  }

  func write(_ parcel: Parcel, at time: Date) throws -> Replica.File {
    let stamp = Date.ISO8601FormatStyle(timeSeparator: .omitted, includingFractionalSeconds: true)
      .format(time)
    let name = "\(stamp)-\(String(UInt64.random(in: 0 ... .max), radix: 36))\(Self.ending)"
    let bytes = try parcel.file()
    try OutputFile(path: "\(path)/\(name)").replace(with: bytes)
    return Replica.File(name: name, size: bytes.count)
  }
}
