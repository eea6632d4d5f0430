import Study

/// Tells the dates of an .xlsx file from its other numbers, which only their styles can do.
final class ExcelDates: XMLHandler {
  /// Whether the workbook counts its days as early Macs did.
  var countsFrom1904 = false

  /// The formats that Excel has built in for dates, and those of the file that are like them.
  private var dateFormats: Set<Int> = [14, 15, 16, 17, 22]
  private var isDateByStyle: [Bool] = []
  private var isInCellStyles = false

  /// The number as `2027-01-08`, if the style shows it as a date.
  func text(of number: Double, inStyle style: Int) -> String? {
    guard isDateByStyle.indices.contains(style), isDateByStyle[style],
      (1..<Self.daysUntilYear10000).contains(number)
    else { return nil }
    return StudyDay(rawValue: Int(number) - (countsFrom1904 ? 24_107 : 25_569)).description
  }

  func start(_ element: String, _ attributes: XMLReader.Attributes) {
    guard max(dateFormats.count, isDateByStyle.count) < Self.styleLimit else { return }
    switch (element, attributes.int("numFmtId")) {
    case ("numFmt", let format?) where Self.showsDate(attributes["formatCode"] ?? ""):
      dateFormats.insert(format)
    case ("cellXfs", _):
      isInCellStyles = true
    case ("xf", let format) where isInCellStyles:
      isDateByStyle.append(dateFormats.contains(format ?? 0))
    default: break
    }
  }

  func end(_ element: String) {
    if element == "cellXfs" { isInCellStyles = false }
  }

  func text(_ bytes: UnsafeRawBufferPointer) {}

  private static let daysUntilYear10000 = 2_958_466.0
  /// More than Excel allows.
  private static let styleLimit = 100_000

  /// Whether a format has a day or a year outside its quoted text and its brackets, as `[Red]`.
  private static func showsDate(_ format: String) -> Bool {
    var rest = format.lowercased()[...]
    while let character = rest.popFirst() {
      switch character {
      case "d", "y": return true
      case "\\": rest = rest.dropFirst()
      case "\"": rest = rest.drop { $0 != "\"" }.dropFirst()
      case "[": rest = rest.drop { $0 != "]" }
      default: break
      }
    }
    return false
  }
}
