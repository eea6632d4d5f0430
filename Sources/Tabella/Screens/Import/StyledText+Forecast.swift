import ControllerKit
import Library

extension StyledText {
  /// What an import would do, with the most pressing first: counts, warnings, then single rows.
  static func forecast(of file: ListFile, reports: [ImportReport], prunes: Bool) -> StyledText {
    var lines: [StyledText] = reports.map {
      "Into " + StyledText($0.deck, style: .strong) + StyledText(": \($0.counts)")
    }
    lines += (file.list.warnings + reports.flatMap(\.warnings)).map {
      StyledText("! ", style: .selected) + StyledText($0)
    }
    lines += section(
      "Skipped", file.list.skipped.map { "\($0.place): \($0.reason)" })
    lines += section(
      prunes ? "Gone from the list, to be suspended" : "Gone from the list, and kept",
      reports.flatMap(\.gone).map(\.listing))
    lines += section("Updated", reports.flatMap(\.updated).map(\.description))
    lines += [""] + file.list.reading.map { StyledText($0, style: .secondary) }
    return lines.joined(separator: "\n")
  }

  private static func section(_ title: String, _ items: [String]) -> [StyledText] {
    guard !items.isEmpty else { return [] }
    let shown = items.prefix(50) + (items.count > 50 ? ["and \(items.count - 50) more"] : [])
    return ["", StyledText("\(title) (\(items.count))", style: .strong)]
      + shown.map { StyledText($0) }
  }
}
