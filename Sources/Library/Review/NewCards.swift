import Study
import WordStore

/// Chooses the cards that a review brings in today: those of the plans, then those of the course.
struct NewCards {
  /// The plans in force in the decks that the review takes.
  let plans: [(deck: Deck.Key, plan: Plan)]

  private let library: Library
  private let request: ReviewRequest
  private let today: StudyDay
  private let course: Course
  private let marks: KnownMarks
  /// The terms of the request's filter, where it has one.
  private let selection: Set<Term.Key>?

  private var store: WordStore { library.store }
  private var questions: [Question] { request.questions ?? course.questions }

  /// Lessons that the user names are wanted, wherever the class is.
  private var lessonReached: Lesson? {
    request.filter.lessons == nil ? course.lessonReached.map { Lesson($0) } : nil
  }

  init(for request: ReviewRequest, in library: Library) throws {
    self.library = library
    self.request = request
    today = library.today
    let decks = request.takesAllDecks ? try library.store.decks().map(\.key) : [request.deck]
    plans = try decks.flatMap { deck in try library.activePlans(of: deck).map { (deck, $0) } }
    course = try library.store.course(of: request.deck) ?? Course()
    marks = try KnownMarks(in: library.store)
    selection =
      request.filter == TermFilter()
      ? nil : Set(try library.store.activeTerms(in: request.scope, request.filter))
  }

  func isRequested(_ card: CardKey) -> Bool {
    request.includes(card.question) && selection?.contains(card.term) ?? true
  }

  /// A plan's words come at its pace, even if that is above the daily limit.
  func take(into day: inout OneWayADay, onlyForPlans: Bool) throws -> [CardKey] {
    var cards: [CardKey] = []
    for question in Question.allCases where request.includes(question) {
      var allowance = onlyForPlans ? 0 : try allowance(for: question)
      // A deck's plans come by their days, and each has to fit in the words of those before it.
      var ahead: [Deck.Key: Set<CardKey>] = [:]
      for (deck, plan) in plans where plan.questions.contains(question) {
        let unseen = try library.unseenCards(in: deck, plan.filter, asking: question)
        let introduced = try store.introductions(in: deck, asking: question, on: today)
        let planned = ahead[deck, default: []].union(unseen.map(\.key))
        ahead[deck] = planned
        let done = introduced + cards.count(where: planned.contains)
        let paced = plan.pace(unseen: planned.count + introduced, today: today) - done
        let limit = cards.count + max(paced, deck == request.deck ? allowance : 0)
        let isUrgent = plan.isUrgent(today: today)
        for card in unseen where cards.count < limit && isRequested(card.key) {
          if !isUrgent, try isAhead(card.key, among: plan.questions) { break }
          guard day.admit(card, isUrgent: isUrgent) else { continue }
          cards.append(card.key)
          if deck == request.deck { allowance -= 1 }
        }
      }
      guard allowance > 0, questions.contains(question) else { continue }
      try scanCourse(asking: question, through: lessonReached) { card in
        let isAhead = try isAhead(card.key, among: questions)
        if !isAhead, day.admit(card) {
          cards.append(card.key)
          allowance -= 1
        }
        return allowance > 0 && !isAhead
      }
    }
    return cards
  }

  /// The first lesson with words that would come today, were it not beyond the lesson reached.
  func lessonHeldBack() throws -> Lesson? {
    guard let lessonReached else { return nil }
    var lessons: [Lesson] = []
    for question in questions where try allowance(for: question) > 0 {
      try scanCourse(asking: question, through: nil) { card in
        lessons += try store.term(card.key.term)?.lesson.map { [$0] } ?? []
        return false
      }
    }
    var day = OneWayADay(askedToday: try store.cards(reviewedDuring: today...today + 1))
    guard !lessons.isEmpty, try take(into: &day, onlyForPlans: false).isEmpty else { return nil }
    return lessons.filter { $0.sortKey > lessonReached.sortKey }.min { $0.sortKey < $1.sortKey }
  }

  private func allowance(for question: Question) throws -> Int {
    if request.liftsDailyLimits, let count = request.count { return count }
    return try library.settings.newPerDay
      - store.introductions(in: request.deck, asking: question, on: today)
  }

  /// Passes on the deck's new cards in lesson order, less those of words that are marked as known.
  private func scanCourse(
    asking question: Question, through lesson: Lesson?, while body: (SharedCard) throws -> Bool
  ) throws {
    try store.scanUnseenCards(in: request.deck, request.filter, through: lesson, asking: question) {
      try marks.contains($0, in: library) || !library.canAsk(question, of: $0.key.term) || body($0)
    }
  }

  /// Whether a card's word has yet to be met by the first of the questions. Its other questions
  /// follow on later days, and do not run ahead to further words.
  private func isAhead(_ card: CardKey, among questions: [Question]) throws -> Bool {
    guard let first = Question.allCases.first(where: questions.contains), first != card.question,
      request.includes(first), try store.card(CardKey(card.term, first)) == nil
    else { return false }
    return try store.term(card.term)?.suspendedQuestions.contains(first) == false
      && library.canAsk(first, of: card.term)
  }
}
