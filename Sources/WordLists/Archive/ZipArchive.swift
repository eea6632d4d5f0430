/// A zip file in memory, whose members unpack to a bounded size.
struct ZipArchive {
  let names: Set<String>
  private let bytes: [UInt8]
  private let limit: Int

  static func isZip(_ bytes: [UInt8]) -> Bool {
    bytes.starts(with: [0x50, 0x4B, 0x03, 0x04])
  }

  /// `limit` is the most bytes that a member may unpack to.
  init(_ bytes: [UInt8], limit: Int = Limits.fileBytes) throws {
    self.bytes = bytes
    self.limit = limit
    names = try ArchiveReader.reading(bytes, as: .zip) { reader in
      var names: Set<String> = []
      while let entry = try reader.nextEntry() { names.insert(entry.name) }
      return names
    }
  }

  func contains(_ name: String) -> Bool {
    names.contains(name)
  }

  /// Passes a member to `consume` piece by piece, without holding it in memory.
  func unpack(_ name: String, _ consume: ArchiveReader.Consumer) throws {
    try ArchiveReader.reading(bytes, as: .zip) { reader in
      while let entry = try reader.nextEntry() {
        guard entry.name == name else { continue }
        guard entry.statedSize <= limit else { throw ListError(.tooLargeUnpacked) }
        return try reader.unpack(limit: limit, consume)
      }
      throw ListError(.damaged(kind: "file", detail: "one of its parts is missing"))
    }
  }

  func contents(of name: String) throws -> [UInt8] {
    try Self.collect { try unpack(name, $0) }
  }

  /// The contents of a member that was compressed with zstd before it was zipped.
  func zstdContents(of name: String) throws -> [UInt8] {
    let packed = try contents(of: name)
    return try Self.collect { consume in
      try ArchiveReader.reading(packed, as: .zstd) { reader in
        _ = try reader.nextEntry()
        try reader.unpack(limit: limit, consume)
      }
    }
  }

  /// Unpacks twice, first only to count, so that what is too large never takes up memory.
  private static func collect(_ unpack: (ArchiveReader.Consumer) throws -> Void) throws -> [UInt8] {
    var count = 0
    try unpack { count += $0.count }
    var contents: [UInt8] = []
    contents.reserveCapacity(count)
    try unpack { contents += $0 }
    return contents
  }
}
