import CArchive
import Glibc

extension ZipArchive {
  /// The bytes of a zip file that holds these members.
  package static func packing(_ members: [(name: String, contents: [UInt8])]) throws -> [UInt8] {
    // Deflate may grow its input a little, and each member has its headers.
    let capacity = members.reduce(1024) { $0 + $1.contents.count * 101 / 100 + 1024 }
    return try [UInt8](unsafeUninitializedCapacity: capacity) { buffer, count in
      let archive = archive_write_new()
      defer { archive_write_free(archive) }
      archive_write_set_format_zip(archive)
      archive_write_set_bytes_in_last_block(archive, 1)
      try require(archive_write_open_memory(archive, buffer.baseAddress, capacity, &count))
      for (name, contents) in members {
        let entry = archive_entry_new()
        defer { archive_entry_free(entry) }
        archive_entry_set_pathname(entry, name)
        archive_entry_set_mode(entry, S_IFREG | 0o644)
        archive_entry_set_size(entry, la_int64_t(contents.count))
        try require(archive_write_header(archive, entry))
        guard archive_write_data(archive, contents, contents.count) == contents.count else {
          throw PackingError()
        }
      }
      try require(archive_write_close(archive))
    }
  }

  private struct PackingError: Error, CustomStringConvertible {
    let description = "The zip file could not be put together. Free some memory and try again."
  }

  private static func require(_ status: Int32) throws {
    guard status == ARCHIVE_OK else { throw PackingError() }
  }
}
