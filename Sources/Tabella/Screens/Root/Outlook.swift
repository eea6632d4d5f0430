import ControllerKit
import Library
import Study

/// What stands under the cards.
enum Outlook {
  /// Until the day's work has been counted.
  case unknown
  /// The ways in, for one who has not taken any yet.
  case welcome
  /// `heldBack` is the lesson whose words would come today if the user had reached it.
  case today(Agenda, heldBack: Lesson?, hasStudied: Bool)

  /// Counts the day's work. An empty deck has nothing to say unless another has cards due.
  init(from deck: Deck, in library: Library) throws {
    guard let agenda = try library.agenda(), deck.termCount + agenda.workload.total > 0 else {
      self = .unknown
      return
    }
    self = .today(
      agenda, heldBack: try library.lessonHeldBack(from: agenda.request),
      hasStudied: try library.hasStudiedToday())
  }

  var lessonHeldBack: Lesson? {
    if case .today(_, let lesson, _) = self { lesson } else { nil }
  }

  func lines(fitting size: Size) -> [StyledText] {
    switch self {
    case .unknown: return [""]
    case .welcome: return Self.welcome(fitting: size)
    case .today(let agenda, let heldBack, let hasStudied):
      var parts = Self.parts(of: agenda, heldBack: heldBack, hasStudied: hasStudied)
      func line() -> StyledText { parts.map(\.text).joined(separator: .dot) }
      while line().width > size.width, parts.count > 1,
        let least = parts.indices.min(by: { parts[$0].weight < parts[$1].weight })
      {
        parts.remove(at: least)
      }
      return [line()]
    }
  }

  /// The ways in, each in as many words as fit, and if the card can spare the rows what comes after.
  private static func welcome(fitting size: Size) -> [StyledText] {
    let wordings = [
      [
        "Start from nothing, with the commonest words", "Import my own word list",
        "I know some Latin: a two-minute quiz finds out",
      ],
      ["Start from nothing", "Import my own word list", "I know some Latin: quiz me"],
    ].map { texts in
      zip(["enter", "i", "K"], texts).map {
        StyledText($0, style: .accent).padded(to: 5, alignment: .right) + "  " + StyledText($1)
      }
    }
    let ways = wordings.first { $0.allSatisfy { $0.width <= size.width } } ?? wordings[1]
    let width = ways.map(\.width).max() ?? 0
    let advice = ["A drill (`d`) is for tonight.", "Review (`enter`) keeps words for good."].map(
      StyledText.hint)
    let oneLine = advice.joined(separator: " ")
    let ending = [""] + (oneLine.width <= size.width ? [oneLine] : advice)
    let spareRows = size.height - CardView.usualSize(in: size).height - ways.count
    return ways.map { $0.padded(to: width) } + (ending.count <= spareRows ? ending : [])
  }

  /// Short of room, the parts of least weight are left out.
  private static func parts(of agenda: Agenda, heldBack: Lesson?, hasStudied: Bool) -> [(
    text: StyledText, weight: Int
  )] {
    let work = agenda.workload
    var parts: [(text: StyledText, weight: Int)] = []
    if let backlog = agenda.backlog {
      parts = [(.figure(backlog.cards, "due"), 9), (.hint("`enter` to catch up"), 8)]
    } else if work.total > 0 {
      let due = work.due + work.learning
      parts = [(StyledText("Today", style: .strong), 0)]
      if due > 0 { parts.append((.figure(due, "due"), 9)) }
      if work.new > 0 { parts.append((.figure(work.new, "new"), 8)) }
      parts.append((.figure(agenda.minutes, "min"), 4))
    } else {
      parts = [(hasStudied ? "Done for today" : "Nothing due", 9)]
      let next = heldBack.map { StyledText.hint("`N` begins ") + StyledText($0.title) }
      parts.append((next ?? .hint("`enter` for more"), next == nil ? 3 : 5))
    }
    if work.waiting > 0 { parts.append((.figure(work.waiting, "later"), 2)) }
    if let quiz = agenda.quiz?.status {
      parts += [(.day(of: quiz), 6), (.figure(quiz.readiness.percentage, "ready"), 1)]
    }
    return parts
  }
}

extension StyledText {
  /// The days left until a quiz, and the readiness for it.
  static func countdown(to plan: PlanStatus) -> StyledText {
    day(of: plan) + dot + figure(plan.readiness.percentage, "ready")
  }

  fileprivate static func day(of plan: PlanStatus) -> StyledText {
    StyledText("\(plan.plan.title) \(plan.daysLeft.daysFromToday)", style: .secondary)
  }
}
