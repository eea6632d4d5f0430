import ControllerKit
import Library
import Study

/// The words most often missed, and those most often taken for each other.
final class MostMissedController: StatisticsTab {
  private let textView = TextView()

  init() {
    super.init(title: "Most missed", content: textView)
  }

  func show(_ words: MostMissed) {
    let missed = words.missed.map { term, misses in
      Row(count: misses, latin: term.latin, detail: StyledText(term.meaning.onOneLine))
    }
    let mixed = words.mixUps.map {
      let detail = StyledText("taken for ", style: .secondary) + StyledText($0.other.latin)
      return Row(count: $0.times, latin: $0.term.latin, detail: detail)
    }
    guard !missed.isEmpty || !mixed.isEmpty else {
      return textView.setText(
        .hint("Nothing missed yet. The words that you get wrong gather here."))
    }
    let sections = [("Missed", missed), ("Mixed up", mixed)].filter { !$1.isEmpty }
    textView.setLines { Self.lines(of: sections, width: $0) }
  }

  private struct Row {
    let count: Int
    let latin: String
    let detail: StyledText
  }

  private static func lines(of sections: [(heading: String, rows: [Row])], width: Int)
    -> [StyledText]
  {
    let rows = sections.flatMap(\.rows)
    let countWidth = "\(rows.map(\.count).max() ?? 0)×".count
    let latinWidth = min(rows.map(\.latin.cellWidth).max() ?? 0, (width - countWidth - 4) / 2)
    let blocks = sections.map { heading, rows in
      [StyledText(heading, style: .strong)]
        + rows.map { row in
          [
            StyledText("\(row.count)×", style: .secondary).padded(
              to: countWidth, alignment: .right),
            StyledText(row.latin, style: .accent).truncated(to: latinWidth).padded(to: latinWidth),
            row.detail,
          ].joined(separator: "  ")
        }
    }
    return Array(blocks.joined(separator: [""]))
  }
}
