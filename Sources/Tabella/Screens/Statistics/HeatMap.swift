import ControllerKit
import Study

/// A calendar with a column for each week, in which a busier day is darker.
struct HeatMap {
  let activity: Activity

  private static let shades = ["░", "▒", "▓", "█"].map { StyledText($0, style: .accent) }
  private static let rest = StyledText("·", style: .secondary)
  private static let margin = 5

  /// As many weeks up to today as fit, and a year at most.
  func lines(width: Int) -> [StyledText] {
    let today = activity.today
    let weekCount = min(max((width - Self.margin + 1) / 2, 1), 53)
    let mondays = (0..<weekCount).reversed().map { today - today.weekday - 7 * $0 }
    let busiest = (mondays[0]...today).map { activity[$0].answers }.max() ?? 0
    let rows = StudyDay.weekdayNames.enumerated().map { weekday, name in
      let days = mondays.map { $0 + weekday }.filter { $0 <= today }
      let label = StyledText(
        weekday.isMultiple(of: 2) ? String(name.prefix(3)) : "", style: .secondary)
      return label.padded(to: Self.margin)
        + days.map { shade(of: $0, busiest: busiest) }.joined(separator: " ")
    }
    return [months(over: mondays)] + rows + ["", .spaces(Self.margin) + legend(busiest: busiest)]
  }

  private func shade(of day: StudyDay, busiest: Int) -> StyledText {
    let answers = activity[day].answers
    return answers > 0 ? Self.shades[(answers * Self.shades.count - 1) / busiest] : Self.rest
  }

  /// Each month's name stands over its first Monday, unless it would stick out at the end.
  private func months(over mondays: [StudyDay]) -> StyledText {
    var line = StyledText()
    for (week, monday) in mondays.dropLast().enumerated() where monday.date.day <= 7 {
      let name = StudyDay.monthNames[monday.date.month - 1].prefix(3)
      line = line.padded(to: Self.margin + 2 * week) + StyledText(String(name), style: .secondary)
    }
    return line
  }

  private func legend(busiest: Int) -> StyledText {
    guard busiest > 0 else { return StyledText("Days of study will show here.", style: .secondary) }
    return Self.shades.joined(separator: " ")
      + StyledText("  up to \(busiest.of("answer"))", style: .secondary)
  }
}
