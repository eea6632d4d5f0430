import ControllerKit
import Library
import Study

/// Today's work, the streak, true retention, and a calendar of study.
final class ActivityController: StatisticsTab {
  private let library: Library
  private let textView = TextView()

  init(library: Library) {
    self.library = library
    super.init(title: "Today", content: textView)
  }

  override func viewDidLoad() {
    super.viewDidLoad()
    count(in: library.store) { [library] in
      try library.activity(in: nil)
    } then: { [textView] activity in
      let figures = Self.figures(of: activity)
      textView.setLines { width in
        Self.lines(of: figures, width: width) + [""]
          + HeatMap(activity: activity).lines(width: width)
      }
    }
  }

  private struct Figure {
    let label: String
    let value: String
    let detail: String
  }

  private static func figures(of activity: Activity) -> [Figure] {
    let today = activity[activity.today]
    let recent = activity.total(ofLastDays: 30).trueRetention
    let overall = activity.total.trueRetention
    let retention: (value: String, detail: String) =
      switch (recent, overall) {
      case (let recent?, let overall?):
        ("\(recent.percentage) in 30 days", "\(overall.percentage) in all")
      case (nil, let overall?): (overall.percentage, "in all")
      case (_, nil): ("—", "too early to tell")
      }
    return [
      Figure(
        label: "Today", value: today.answers.of("answer"),
        detail: "\(today.passes) right, \(today.introductions) new"),
      Figure(
        label: "Streak", value: activity.streak.of("day"),
        detail: "\(activity.daysStudied.of("day")) in all"),
      Figure(label: "True retention", value: retention.value, detail: retention.detail),
    ]
  }

  /// Side by side where there is room, and otherwise one under the other.
  private static func lines(of figures: [Figure], width: Int) -> [StyledText] {
    let cells: [[StyledText]] = figures.map {
      [
        StyledText($0.label, style: .secondary), StyledText($0.value, style: .selected),
        StyledText($0.detail, style: .secondary),
      ]
    }
    guard width >= 60 else {
      return cells.flatMap { [$0[0].padded(to: 16) + $0[1], .spaces(16) + $0[2]] }
    }
    let column = min(26, width / figures.count)
    return (0..<3).map { line in cells.map { $0[line].padded(to: column) }.joined(separator: "") }
      + [""]
  }
}
