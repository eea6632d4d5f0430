/// The most that Tabella reads from one file. Each limit lies well above real use.
package enum Limits {
  /// Holds for a file, and again for what is unpacked from it.
  package static let fileBytes = 256 << 20
  package static let rows = 1_000_000
  package static let columns = 1_000
  /// In a whole table, so that rows and columns cannot both be at their limits.
  package static let cells = 20_000_000
  package static let cellBytes = 64 << 10
}
