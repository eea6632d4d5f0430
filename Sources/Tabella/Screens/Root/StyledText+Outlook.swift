import ControllerKit
import Library
import Study

extension StyledText {
  /// The line under the cards: what there is to review, and how a plan for a quiz stands or else
  /// which lesson waits to be begun.
  static func outlook(workload: Workload, plan: PlanStatus?, heldBack: Lesson?) -> StyledText {
    let due = workload.due + workload.learning
    var parts: [StyledText] = due > 0 ? [figure(due, "due")] : []
    if let plan {
      if due == 0, workload.new > 0 { parts.append(figure(workload.new, "new")) }
      parts.append(countdown(to: plan))
    } else if workload.new > 0 {
      parts.append(figure(workload.new, due > 0 ? "new" : "new to learn"))
    } else if let heldBack {
      if due == 0 { parts.append(hint("Nothing due")) }
      parts.append(hint("`N` begins ") + StyledText(heldBack.title))
    }
    return parts.isEmpty ? hint("Nothing to review today") : parts.joined(separator: dot)
  }

  /// The days left until a quiz, and the readiness for it.
  static func countdown(to plan: PlanStatus) -> StyledText {
    hint("quiz \(plan.daysLeft.daysFromToday)") + dot + figure(plan.readiness.percentage, "ready")
  }
}
