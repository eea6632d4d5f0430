import ControllerKit
import Library
import Study

extension StyledText {
  /// The line under the cards: what there is to review, and how a plan for a quiz stands.
  static func outlook(workload: Workload, plan: PlanStatus?) -> StyledText {
    let due = workload.due + workload.learning
    var parts: [StyledText] = []
    if due > 0 { parts.append(figure(due, "due")) }
    if let plan {
      let when =
        switch plan.daysLeft {
        case 0: "today"
        case 1: "tomorrow"
        default: "in \(plan.daysLeft) days"
        }
      if due == 0, workload.new > 0 { parts.append(figure(workload.new, "new")) }
      parts.append(StyledText("quiz \(when)", style: .secondary))
      parts.append(figure(plan.readiness.percentage, "ready"))
    } else if workload.new > 0 {
      parts.append(figure(workload.new, due > 0 ? "new" : "new to learn"))
    }
    if parts.isEmpty { return StyledText("Nothing to review today", style: .secondary) }
    return parts.joined(separator: StyledText(" · ", style: .secondary))
  }

  private static func figure(_ value: some CustomStringConvertible, _ label: String) -> StyledText {
    StyledText("\(value)") + StyledText(" \(label)", style: .secondary)
  }
}
