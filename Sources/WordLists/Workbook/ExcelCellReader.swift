/// Reads the shared strings of an .xlsx file, and then its worksheets.
final class ExcelCellReader: XMLHandler {
  let builder = SheetBuilder()

  private let styles: ExcelStyles
  private var sharedStrings: [String] = []
  private var column = -1
  private var cellType: String?
  private var cellStyle = 0
  private var value = CellBuffer()
  private var formula = CellBuffer()
  private var innermostElement = ""
  private var isInPronunciation = false

  init(styles: ExcelStyles) {
    self.styles = styles
  }

  func start(_ element: String, _ attributes: XMLReader.Attributes) throws {
    innermostElement = element
    switch element {
    case "row":
      builder.beginRow(
        at: attributes.int("r") ?? builder.line + 1, isHidden: attributes.isTrue("hidden"))
      column = -1
    case "c":
      column = attributes["r"].flatMap(Self.column(of:)) ?? column + 1
      (cellType, cellStyle) = (attributes["t"], attributes.int("s") ?? 0)
      (value, formula) = (CellBuffer(), CellBuffer())
    case "rPh": isInPronunciation = true
    case "mergeCell":
      let corners = attributes["ref"]?.split(separator: ":") ?? []
      let lines = corners.compactMap { Int32($0.drop(while: \.isLetter)).map(Int.init) }
      if lines.count == 2, lines[0] < lines[1], let column = Self.column(of: String(corners[0])) {
        builder.merge(column: column, lines: lines[0]...lines[1])
      }
    default: break
    }
  }

  func text(_ bytes: UnsafeRawBufferPointer) {
    switch innermostElement {
    case "t" where !isInPronunciation, "v": value.append(bytes)
    case "f": formula.append(bytes)
    default: break
    }
  }

  func end(_ element: String) throws {
    innermostElement = ""
    switch element {
    case "si":
      guard sharedStrings.count < Self.stringLimit else { throw ListError(.tooLargeUnpacked) }
      sharedStrings.append(Self.unescaped(value.take()))
    case "c": try builder.put(shownText(), inColumn: column)
    case "rPh": isInPronunciation = false
    default: break
    }
  }

  /// Enough for a different text in every useful column of the longest list.
  private static let stringLimit = 8 * Limits.rows

  private func shownText() throws -> String {
    let stored = value.take()
    if !formula.isEmpty, cellType == "e" || stored.isEmpty && cellType != "str" {
      // Excel takes -que for a formula and shows an error, but keeps what was typed.
      let typed = formula.take()
      if typed.hasPrefix("-") || typed.hasPrefix("+") { return typed }
      if stored.isEmpty { builder.noteUncalculatedFormula() }
    }
    switch cellType {
    case "s" where !stored.isEmpty:
      guard let index = Int(stored), sharedStrings.indices.contains(index) else {
        throw ListError(
          .damaged(kind: "workbook", detail: "a cell has lost its text"), line: builder.line)
      }
      return sharedStrings[index]
    case "b":
      // Excel makes a truth value of the meaning of vērus.
      return stored == "1" ? "true" : "false"
    case "e":
      return ""
    case "d":
      return String(stored.prefix { $0 != "T" })
    case "n", nil:
      return Double(stored).map { styles.text(of: $0, inStyle: cellStyle) } ?? stored
    default:
      return Self.unescaped(stored)
    }
  }

  /// The column of a reference such as `AB12`, from 0.
  private static func column(of reference: String) -> Int? {
    let letters = reference.utf8.prefix { (UInt8(ascii: "A")...UInt8(ascii: "Z")).contains($0) }
    guard (1...3).contains(letters.count) else { return nil }
    return letters.reduce(0) { $0 * 26 + Int($1 - UInt8(ascii: "A")) + 1 } - 1
  }

  /// Undoes the escapes, such as `_x000D_`, in which Excel stores what XML cannot hold.
  private static func unescaped(_ text: String) -> String {
    guard text.utf8.contains(UInt8(ascii: "_")) else { return text }
    // What is escaped is UTF-16, so that one character may take two escapes.
    var units: [UInt16] = []
    var rest = text[...]
    while let character = rest.popFirst() {
      if character == "_", rest.first == "x", rest.dropFirst(5).first == "_",
        let unit = UInt16(rest.dropFirst().prefix(4), radix: 16)
      {
        units.append(unit)
        rest = rest.dropFirst(6)
      } else {
        units += character.utf16
      }
    }
    return String(decoding: units, as: UTF16.self)
  }
}
