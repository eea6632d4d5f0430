import ControllerKit
import Study
import WordLists

extension ClassReport {
  /// The report for a terminal.
  func lines(width: Int) -> [StyledText] {
    StyledText(summary).wrapped(to: width) + sections.flatMap { $0.lines(width: width) }
  }
}

extension ClassReport.Section {
  private static let gap = 2
  /// Text is not cut shorter than this, which shows a name or a headword. A column goes instead.
  private static let leastTextWidth = 12

  fileprivate func lines(width: Int) -> [StyledText] {
    let widths = columnWidths(within: width)
    let table = rows.isEmpty ? [] : [columns.map(\.heading)] + rows
    let lines = table.enumerated().map { index, row in
      let count = (row.prefix(widths.count).lastIndex { !$0.isEmpty } ?? 0) + 1
      return (0..<count).map { column in
        let kind = columns[column].kind
        let style: Style = index == 0 ? .secondary : kind == .latin ? .accent : .plain
        let text = StyledText(row[column].onOneLine, style: style).truncated(to: widths[column])
        if kind == .number { return text.padded(to: widths[column], alignment: .right) }
        return column == count - 1 ? text : text.padded(to: widths[column])
      }.joined(separator: .spaces(Self.gap))
    }
    let heading: [StyledText] = ["", StyledText(title, style: .strong)]
    return heading + lines
      + StyledText(remark ?? "", style: .secondary).wrapped(to: width)
      .filter { !$0.isEmpty }
  }

  /// Narrows the widest text, and then leaves out the last columns, until the rest fit.
  private func columnWidths(within width: Int) -> [Int] {
    let wanted = columns.indices.map { column in
      let cells = rows.map { $0[column].onOneLine.cellWidth } + [columns[column].heading.cellWidth]
      return min(cells.max() ?? 0, width)
    }
    func total(_ widths: [Int]) -> Int { widths.reduce(-Self.gap) { $0 + $1 + Self.gap } }
    var widths = wanted
    while widths.count > 1, total(widths.map { min($0, Self.leastTextWidth) }) > width {
      widths.removeLast()
    }
    while total(widths) > width, let widest = widths.indices.max(by: { widths[$0] < widths[$1] }) {
      widths[widest] -= 1
    }
    return widths
  }
}
