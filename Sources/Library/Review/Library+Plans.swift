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

  /// Makes a plan in the place of the deck's last one, if its selection has something to ask.
  package func adopt(_ plan: Plan, for deck: Deck) throws {
    let terms = try terms(of: deck, plan.filter)
    for question in plan.questions
    where try !terms.contains(where: { try canAsk(question, of: $0) }) {
      throw LibraryError.nothingToAsk(question)
    }
    try store.setPlan(plan, of: deck.key)
  }

  /// How the deck's plan stands; nil when it has none, or its day has passed.
  package func planStatus(of deck: Deck.Key) throws -> PlanStatus? {
    try store.read {
      guard let plan = try activePlan(of: deck) else { return nil }
      var (seen, unseen, newPerDay, recall) = (0, 0, 0, 0.0)
      for question in plan.questions {
        try store.forEachCard(in: deck, plan.filter, asking: question) { _, card in
          seen += 1
          recall += card.recall(on: plan.day)
        }
        let waiting = try unseenTerms(in: deck, plan.filter, asking: question).count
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

  func activePlan(of deck: Deck.Key) throws -> Plan? {
    try store.plan(of: deck).flatMap { $0.day >= today ? $0 : nil }
  }

  /// The first terms, in lesson order, that can be asked a question and have no card for it yet.
  func unseenTerms(
    in deck: Deck.Key, _ filter: TermFilter, through lesson: Lesson? = nil,
    asking question: Question, limit: Int = .max
  ) throws -> [Term.Key] {
    guard limit > 0 else { return [] }
    var terms: [Term.Key] = []
    try store.scanUnseenTerms(in: deck, filter, through: lesson, asking: question) { term in
      if try canAsk(question, of: term) { terms.append(term) }
      return terms.count < limit
    }
    return terms
  }
}
