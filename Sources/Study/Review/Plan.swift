/// A quiz to be ready for: which words, what it asks, and when.
package struct Plan: Equatable, Sendable, Codable {
  /// Tells it from the deck's other plans. One of them may have an empty name.
  package var name: String
  package var filter: TermFilter
  package var questions: [Question]
  /// The day of the quiz.
  package var day: StudyDay

  package init(name: String = "", filter: TermFilter, questions: [Question], day: StudyDay) {
    self.name = name
    self.filter = filter
    self.questions = questions
    self.day = day
  }

  /// What the plan is called in a sentence.
  package var title: String { name.isEmpty ? "quiz" : name }

  /// How many of `unseen` cards to bring in each day, so that the eve is free for going over them.
  package func pace(unseen: Int, today: StudyDay) -> Int {
    let days = max(1, day - today - 1)
    return (unseen + days - 1) / days
  }

  /// Whether the quiz is too near to give each of its questions a day of its own and a day's rest.
  package func isUrgent(today: StudyDay) -> Bool { day - today <= questions.count + 2 }

  /// Whether to review a card today, ahead of its due date, lest it be forgotten by the quiz.
  ///
  /// A review does most good shortly before the quiz. So the bar rises as the day nears: the
  /// weakest cards come a few days ahead, and on the eve all but the safest.
  package func pullsForward(_ card: Card, scheduler: Scheduler, today: StudyDay) -> Bool {
    let daysLeft = max(1, day - today)
    let bar = Self.barOnTheEve - Self.fallOfBarPerDay * Double(daysLeft - 1)
    return daysLeft <= Self.daysOfGoingOver && card.schedule.phase == .review
      && card.lastReviewDay < today
      && scheduler.calendar.day(of: card.schedule.due) >= max(day, today + 1)
      && scheduler.recall(of: card, on: day) < bar
  }

  /// What is gone over any earlier has faded again by the quiz.
  private static let daysOfGoingOver = 7
  /// The chance of recall on the day of the quiz, below which a card is pulled forward.
  private static let (barOnTheEve, fallOfBarPerDay) = (0.97, 0.025)
}
