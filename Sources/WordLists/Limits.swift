/// The most that Tabella reads from one file. Each limit lies well above real use.
enum Limits {
  /// Holds for a file, and again for what is unpacked from it.
  static let fileBytes = 256 << 20
  static let rows = 1_000_000
  static let columns = 1_000
  /// In a whole table, so that rows and columns cannot both be at their limits.
  static let cells = 20_000_000
  static let cellBytes = 64 << 10
  /// For a field of a term, which may be joined from many cells, and so for a cell of an export.
  static let fieldBytes = 4 << 20
  /// For Tabella's own JSON, which takes some 300 bytes for each answer.
  static let archiveBytes = 4 << 30
  static let sheets = 1000
}
