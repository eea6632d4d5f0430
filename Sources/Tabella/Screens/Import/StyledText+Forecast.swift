import ControllerKit
import Library
import WordLists

extension StyledText {
  /// What an import would do, with the most pressing first: counts, warnings, then single rows.
  static func forecast(of file: ListFile, reports: [ImportReport], prunes: Bool) -> StyledText {
    var lines: [StyledText] = []
    if let doubt = file.list.doubt {
      lines.append(marked(doubt.sentence + " Is this right?"))
    }
    lines += reports.map {
      "Into " + StyledText($0.deck, style: .strong) + StyledText(": \($0.counts)")
    }
    lines += (file.list.warnings + reports.flatMap(\.warnings)).map(marked)
    // The columns show the file as it is, and so nothing of what was looked up.
    if file.reading.glosses {
      lines += section("To be added", reports.flatMap(\.added).map(\.listing))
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

  /// What to do about a file that gives no words as it is read now.
  static func advice(on file: ListFile, hasColumns: Bool) -> StyledText {
    let remedy: StyledText =
      file.list.lacksMeanings && file.list.doubt != .noWords
      ? .hint("`g` looks up the meanings.")
      : hasColumns
        ? .hint("One column must be the Latin and one the meaning. `space` changes a role.")
        : .hint("What stands between Latin and meaning? `o` names it.")
    return (file.list.doubt.map { marked($0.sentence) + "\n" } ?? "") + remedy
  }

  private static func marked(_ warning: String) -> StyledText {
    StyledText("! ", style: .selected) + StyledText(warning)
  }

  /// Nobody reads further, and a long text is slow to lay out at each change of a column.
  private static let mostListed = 50

  private static func section(_ title: String, _ items: [String]) -> [StyledText] {
    guard !items.isEmpty else { return [] }
    let shown =
      items.prefix(mostListed)
      + (items.count > mostListed ? ["and \(items.count - mostListed) more"] : [])
    return ["", StyledText("\(title) (\(items.count))", style: .strong)]
      + shown.map { StyledText($0) }
  }
}
