import CArchive
import Glibc

/// One pass of libarchive over an archive.
struct ArchiveReader {
  enum Source {
    case bytes([UInt8])
    /// The descriptor of an open file.
    case file(Int32)
  }

  enum Format {
    case zip
    /// A single zstd stream, which reads as one entry.
    case zstd
  }

  struct Entry {
    let name: String
    /// The size that the archive claims, which only unpacking can confirm.
    let statedSize: Int
  }

  private let handle: OpaquePointer

  static func reading<Result>(
    _ source: Source, as format: Format, _ body: (ArchiveReader) throws -> Result
  ) throws -> Result {
    guard let handle = archive_read_new() else { throw ArchiveError.damaged }
    defer { archive_read_free(handle) }
    switch format {
    case .zip:
      // The streaming reader would take a file that was cut short for a whole one.
      archive_read_support_format_zip_seekable(handle)
    case .zstd:
      archive_read_support_filter_zstd(handle)
      archive_read_support_format_raw(handle)
    }
    func read(once status: Int32) throws -> Result {
      guard status == ARCHIVE_OK else { throw ArchiveError.damaged }
      return try body(ArchiveReader(handle: handle))
    }
    switch source {
    case .bytes(let bytes):
      return try bytes.withUnsafeBytes {
        try read(once: archive_read_open_memory(handle, $0.baseAddress, $0.count))
      }
    case .file(let descriptor):
      guard lseek(descriptor, 0, SEEK_SET) == 0 else { throw ArchiveError.damaged }
      return try read(once: archive_read_open_fd(handle, descriptor, 1 << 16))
    }
  }

  func nextEntry() throws -> Entry? {
    var entry: OpaquePointer?
    switch archive_read_next_header(handle, &entry) {
    case ARCHIVE_EOF:
      return nil
    // The warning is about a name that the locale cannot spell, and we look for none such.
    case ARCHIVE_OK, ARCHIVE_WARN:
      guard archive_entry_is_encrypted(entry) == 0 else { throw ArchiveError.encrypted }
      let name = archive_entry_pathname(entry).map { String(cString: $0) }
      return Entry(name: name ?? "", statedSize: Int(archive_entry_size(entry)))
    default:
      throw ArchiveError.damaged
    }
  }

  /// Unpacks the current entry piece by piece, and stops as soon as it passes `limit` bytes.
  /// Returns their number.
  func unpack(limit: Int, _ consume: ZipArchive.Consumer) throws -> Int {
    let buffer = UnsafeMutableRawBufferPointer.allocate(byteCount: 1 << 17, alignment: 1)
    defer { buffer.deallocate() }
    var total = 0
    while case let count = archive_read_data(handle, buffer.baseAddress, buffer.count), count != 0 {
      guard count > 0 else { throw ArchiveError.damaged }
      total += count
      guard total <= limit else { throw ArchiveError.tooLarge }
      try consume(UnsafeRawBufferPointer(rebasing: buffer[..<count]))
    }
    return total
  }
}
