import Archive
import SQLite
import WordStore

/// On the disk a parcel is a zip file, whose checksum shows when it is cut short or damaged. Its one
/// member is an SQLite database, which keeps every number exactly.
extension Parcel {
  /// The file was written by a later version, whose parcels this one cannot merge.
  struct TooNew: Error {}

  /// Far more than a parcel of the longest terms takes.
  static let sizeLimit = 512 << 20
  private static let memberPrefix = "parcel-"
  /// The number is that of the store's format. A table's columns go by their places, so any change to
  /// what is synced needs a new number, and the files of this one must still be read.
  private static let member = memberPrefix + "2.sqlite"

  init(file bytes: [UInt8]) throws {
    let zip = try ZipArchive(bytes, limit: Self.sizeLimit)
    if !zip.contains(Self.member), zip.names.contains(where: { $0.hasPrefix(Self.memberPrefix) }) {
      throw TooNew()
    }
    self = try Connection.reading(image: zip.contents(of: Self.member), failure: Malformed()) {
      image in
      var parcel = Parcel()
      for name in try image.all("SELECT name FROM sqlite_schema", [], { $0.string(0) }) {
        guard name.allSatisfy({ $0.isLetter || $0 == "_" }) else { throw Malformed() }
        parcel.tables[name] = try image.all("SELECT * FROM \(name)", [], \.values)
      }
      return parcel
    }
  }

  func file() throws -> [UInt8] {
    let image = try Connection(path: ":memory:")
    try image.write {
      for (name, rows) in tables {
        let columns = (rows.first ?? []).indices.map { "c\($0)" }
        try image.executeScript("CREATE TABLE \(name) (\(columns.joined(separator: ", ")))")
        try image.insert(rows.indices, into: name, columns: columns) { row, statement, offset in
          for (index, value) in rows[row].enumerated() {
            try statement.bind(value, at: offset + Int32(index) + 1)
          }
        }
      }
    }
    return try ZipArchive.packing([(Self.member, image.image())])
  }
}
