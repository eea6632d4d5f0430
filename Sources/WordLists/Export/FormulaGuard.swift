/// Keeps a spreadsheet from running a cell such as `-que` or `+ abl.` as a formula.
///
/// The guard is a leading apostrophe. A cell that only looks guarded gets one too, so that
/// removing the guard always gives back the original text.
enum FormulaGuard {
  static func added(to cell: String) -> String {
    needsGuard(cell) ? "'" + cell : cell
  }

  static func removed(from cell: String) -> String {
    guard cell.utf8.first == UInt8(ascii: "'"), needsGuard(cell) else { return cell }
    return String(cell.unicodeScalars.dropFirst())
  }

  private static func needsGuard(_ cell: String) -> Bool {
    cell.utf8.first { $0 != UInt8(ascii: "'") }.map("=+-@\t\r".utf8.contains) ?? false
  }
}
