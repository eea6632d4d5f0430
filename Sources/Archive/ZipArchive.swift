/// A zip file, whose members unpack to a bounded size.
package final class ZipArchive {
  package typealias Consumer = (UnsafeRawBufferPointer) throws -> Void

  /// A file in the archive, valid only while it is being visited.
  package struct Member {
    package let name: String
    fileprivate let archive: ZipArchive
    fileprivate let reader: ArchiveReader

    /// Passes the contents on piece by piece, without holding them in memory.
    package func unpack(_ consume: Consumer) throws {
      let count = try reader.unpack(limit: archive.allowance, consume)
      archive.allowance -= count
    }
  }

  package let names: Set<String>
  private let source: ArchiveReader.Source
  /// What is left of the limit. A member that is never read, such as a sound, costs nothing.
  private var allowance: Int

  package static func isZip(_ bytes: [UInt8]) -> Bool {
    bytes.starts(with: [0x50, 0x4B, 0x03, 0x04])
  }

  /// `limit` is the most bytes that may be unpacked, from all members together.
  package convenience init(_ bytes: [UInt8], limit: Int) throws {
    try self.init(source: .bytes(bytes), limit: limit)
  }

  /// Reads a file that is too large to hold. The caller keeps it open.
  package convenience init(file descriptor: Int32, limit: Int) throws {
    try self.init(source: .file(descriptor), limit: limit)
  }

  private init(source: ArchiveReader.Source, limit: Int) throws {
    self.source = source
    allowance = limit
    names = try ArchiveReader.reading(source, as: .zip) { reader in
      var names: Set<String> = []
      while let entry = try reader.nextEntry() { names.insert(entry.name) }
      return names
    }
  }

  package func contains(_ name: String) -> Bool {
    names.contains(name)
  }

  /// Visits members in the file's own order. One pass serves all, as each pass reads every header.
  package func visit(_ names: Set<String>, _ body: (Member) throws -> Void) throws {
    var wanted = names
    try ArchiveReader.reading(source, as: .zip) { reader in
      while !wanted.isEmpty, let entry = try reader.nextEntry() {
        guard wanted.remove(entry.name) != nil else { continue }
        guard entry.statedSize <= allowance else { throw ArchiveError.tooLarge }
        try body(Member(name: entry.name, archive: self, reader: reader))
      }
    }
    guard wanted.isEmpty else { throw ArchiveError.missingMember }
  }

  package func contents(of name: String) throws -> [UInt8] {
    try collect { consume in try visit([name]) { try $0.unpack(consume) } }
  }

  /// The contents of a member that was compressed with zstd before it was zipped.
  package func zstdContents(of name: String) throws -> [UInt8] {
    let packed = try contents(of: name)
    return try collect { consume in
      try ArchiveReader.reading(.bytes(packed), as: .zstd) { reader in
        _ = try reader.nextEntry()
        allowance -= try reader.unpack(limit: allowance, consume)
      }
    }
  }

  /// Unpacks twice, first only to count, so that what is too large never takes up memory.
  private func collect(_ stream: (Consumer) throws -> Void) throws -> [UInt8] {
    var count = 0
    try stream { count += $0.count }
    allowance += count
    var contents: [UInt8] = []
    contents.reserveCapacity(count)
    try stream { contents += $0 }
    return contents
  }
}
