/// Reads the number format of each style of an .xlsx file.
final class ExcelStyles: XMLHandler {
  /// Whether the workbook counts its days as early Macs did.
  var countsFrom1904 = false

  private var formatsByID = ExcelStyles.builtIn.mapValues(NumberFormat.init)
  private var formatsByStyle: [NumberFormat?] = []
  private var isInCellStyles = false

  /// More than Excel allows.
  private static let styleLimit = 100_000

  /// The formats that a file uses without spelling them out. Those of dates vary with the country.
  private static let builtIn: [Int: String] = {
    let dates = [14...17, 22...22, 27...31, 34...36, 50...58].joined().map { ($0, "yyyy-mm-dd") }
    let others = [
      1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%", 12: "# ?/?",
      13: "# ??/??", 18: "h:mm AM/PM", 19: "h:mm:ss AM/PM", 20: "h:mm", 21: "h:mm:ss", 32: "h:mm",
      33: "h:mm:ss", 45: "mm:ss", 46: "[h]:mm:ss",
    ]
    return others.merging(dates) { first, _ in first }
  }()

  /// The number as a cell of this style shows it.
  func text(of number: Double, inStyle style: Int) -> String {
    let format = formatsByStyle.indices.contains(style) ? formatsByStyle[style] : nil
    return format?.text(of: number, countingFrom1904: countsFrom1904)
      ?? NumberFormat.general(number)
  }

  func start(_ element: String, _ attributes: XMLReader.Attributes) {
    guard max(formatsByID.count, formatsByStyle.count) < Self.styleLimit else { return }
    switch (element, attributes.int("numFmtId")) {
    case ("numFmt", let id?): formatsByID[id] = NumberFormat(attributes["formatCode"] ?? "")
    case ("cellXfs", _): isInCellStyles = true
    case ("xf", let id) where isInCellStyles: formatsByStyle.append(formatsByID[id ?? 0])
    default: break
    }
  }

  func end(_ element: String) {
    if element == "cellXfs" { isInCellStyles = false }
  }
}
