import Study
import WordStore

/// How a quiz plan stands today.
package struct PlanStatus: Equatable, Sendable {
  package let plan: Plan
  /// 0 on the day of the quiz.
  package let daysLeft: Int
  package let termCount: Int
  package let unseenCards: Int
  /// The mean predicted recall of the plan's cards on its day, an unseen card counting 0.
  package let readiness: Double
  /// The new cards a day that it takes to have seen them all before the eve.
  package let newPerDay: Int
}

extension Library {
  /// Reads the day of a quiz as the user wrote it.
  package func quizDay(_ text: String) throws -> StudyDay {
    guard let day = StudyDay(text, today: today) else { throw LibraryError.unreadableDay(text) }
    guard day >= today else { throw LibraryError.dayHasPassed(day) }
    return day
  }

  /// Makes a plan in the place of the deck's last one of that name, if its selection has something to ask.
  package func adopt(_ plan: Plan, for deck: Deck) throws {
    let terms = try terms(of: deck, plan.filter)
    for question in plan.questions
    where try !terms.contains(where: { try canAsk(question, of: $0) }) {
      throw LibraryError.nothingToAsk(question)
    }
    var plan = plan
    plan.name = Self.planName(plan.name)
    try undoably("the plan for \(plan.day.spelledOut)") {
      for old in try store.plans(of: deck.key) where Self.isSameName(old.name, plan.name) {
        try store.deletePlan(named: old.name, of: deck.key)
      }
      try store.setPlan(plan, of: deck.key)
    }
  }

  /// Changes a plan, or with nil makes another. No other plan that is still ahead is replaced.
  package func revise(_ old: Plan?, to plan: Plan, for deck: Deck) throws {
    try undoably("the plan for \(plan.day.spelledOut)") {
      if let old { try store.deletePlan(named: old.name, of: deck.key) }
      let others = try activePlans(of: deck.key)
      if let taken = others.first(where: { Self.isSameName($0.name, plan.name) }) {
        throw LibraryError.planExists(taken.name)
      }
      try adopt(plan, for: deck)
    }
  }

  package func dropPlan(named name: String, of deck: Deck) throws {
    let plan = try plan(named: name, among: store.plans(of: deck.key), of: deck)
    guard let plan else { return }
    try undoably("the dropping of a plan") { try store.deletePlan(named: plan.name, of: deck.key) }
  }

  /// How the plan of that name stands; nil when its day has passed, or there is no unnamed one.
  package func planStatus(named name: String, of deck: Deck) throws -> PlanStatus? {
    guard let plan = try plan(named: name, among: store.plans(of: deck.key), of: deck),
      plan.day >= today
    else { return nil }
    return try status(of: plan, in: deck.key)
  }

  /// How the deck's next plan stands; nil when none is ahead.
  package func planStatus(of deck: Deck.Key) throws -> PlanStatus? {
    try activePlans(of: deck).first.map { try status(of: $0, in: deck) }
  }

  /// The plans that are ahead, the nearest first.
  package func planStatuses(of deck: Deck.Key) throws -> [PlanStatus] {
    try activePlans(of: deck).map { try status(of: $0, in: deck) }
  }

  private func plan(named name: String, among plans: [Plan], of deck: Deck) throws -> Plan? {
    let plan = plans.first { Self.isSameName($0.name, name) }
    guard plan == nil, !name.isEmpty else { return plan }
    let names = plans.map(\.name).filter { !$0.isEmpty }
    throw LibraryError.unknownPlan(name, deck: deck.name, plans: names)
  }

  private static func planName(_ text: String) -> String {
    TypedText.optional(text)?.replacing("\n", with: " ") ?? ""
  }

  private static func isSameName(_ a: String, _ b: String) -> Bool {
    planName(a).lowercased() == planName(b).lowercased()
  }

  func status(of plan: Plan, in deck: Deck.Key) throws -> PlanStatus {
    try store.read {
      var (seen, unseen, newPerDay, recall) = (0, 0, 0, 0.0)
      for question in plan.questions {
        try store.forEachCard(in: deck, plan.filter, asking: question) { _, card in
          seen += 1
          recall += scheduler.recall(of: card, on: plan.day)
        }
        let waiting = try unseenCards(in: deck, plan.filter, asking: question).count
        let introduced = try store.introductions(in: deck, asking: question, on: today)
        unseen += waiting
        newPerDay += waiting > 0 ? plan.pace(unseen: waiting + introduced, today: today) : 0
      }
      return PlanStatus(
        plan: plan, daysLeft: plan.day - today,
        termCount: try store.activeTerms(in: deck, plan.filter).count, unseenCards: unseen,
        readiness: recall / Double(max(1, seen + unseen)), newPerDay: newPerDay)
    }
  }

  /// The plans whose day has not passed, the nearest first.
  package func activePlans(of deck: Deck.Key) throws -> [Plan] {
    try store.plans(of: deck).filter { $0.day >= today }
  }

  /// The cards for a question, in lesson order, that can be asked and have not been yet.
  func unseenCards(in deck: Deck.Key, _ filter: TermFilter, asking question: Question) throws
    -> [SharedCard]
  {
    var cards: [SharedCard] = []
    try store.scanUnseenCards(in: deck, filter, asking: question) { card in
      if try canAsk(question, of: card.key.term) { cards.append(card) }
      return true
    }
    return cards
  }
}
