import FoundationEssentials
import Study
import WordStore

/// Gathers today's review of a deck from what is due, the daily limit, the course and the plan.
struct QueueBuilder {
  private let library: Library
  private let request: ReviewRequest
  private let now: Date
  private let today: StudyDay
  private let plan: Plan?
  private let course: Course
  /// The terms of the request's filter, where it has one.
  private let selection: Set<Term.Key>?

  private var store: WordStore { library.store }
  private var deck: Deck.Key { request.deck }

  /// Lessons that the user names are wanted, wherever the class is.
  private var lessonReached: Lesson? {
    request.filter.lessons == nil ? course.lessonReached.map { Lesson($0) } : nil
  }

  init(_ request: ReviewRequest, in library: Library) throws {
    self.library = library
    self.request = request
    now = library.now
    today = library.calendar.day(of: now)
    plan = try library.activePlans(of: request.deck).first
    course = try library.store.course(of: request.deck) ?? Course()
    selection =
      request.filter == TermFilter()
      ? nil : Set(try library.store.activeTerms(in: request.deck, request.filter))
  }

  func queue() throws -> ReviewQueue {
    let first = try store.cardsFirstInLine(in: deck).filter(isRequested)
    let taken = Set(first)
    func isFree(_ card: CardKey) -> Bool {
      isRequested(card) && (taken.isEmpty || !taken.contains(card))
    }
    let steps = try [Phase.learning, .relearning].flatMap {
      try store.cards(in: deck, phase: $0, dueBefore: .distantFuture)
    }
    let tomorrow = library.calendar.start(of: today + 1)
    let due = try store.cards(in: deck, phase: .review, dueBefore: tomorrow).map(\.key)
    return ReviewQueue(
      first: first, steps: steps.filter { isFree($0.key) },
      due: try askable((due + pulledForward()).filter(isFree)),
      new: try Question.allCases.flatMap(newCards).filter(isFree), at: now)
  }

  /// The first lesson with words that would come today, were it not beyond the lesson reached.
  func lessonHeldBack() throws -> Lesson? {
    guard let lessonReached else { return nil }
    var lessons: [Lesson] = []
    for question in request.questions ?? course.questions {
      guard try newCards(asking: question).isEmpty else { return nil }
      let introduced = try store.introductions(in: deck, asking: question, on: today)
      guard introduced < library.settings.newPerDay else { continue }
      let next = try library.unseenTerms(in: deck, request.filter, asking: question, limit: 1)
      lessons += try next.compactMap { try store.term($0)?.lesson }
    }
    return lessons.filter { $0.sortKey > lessonReached.sortKey }.min { $0.sortKey < $1.sortKey }
  }

  /// An edit may leave a card without parts to ask for, which would then be due for ever. Reading
  /// entries takes time, so this waits until few cards are left.
  private func askable(_ cards: [CardKey]) throws -> [CardKey] {
    cards.count > 20 ? cards : try cards.filter { try library.canAsk($0.question, of: $0.term) }
  }

  private func isRequested(_ card: CardKey) -> Bool {
    isRequested(card.question) && selection?.contains(card.term) ?? true
  }

  private func isRequested(_ question: Question) -> Bool {
    request.questions?.contains(question) ?? true
  }

  /// The plan's cards that are worth an early review, weakest first.
  private func pulledForward() throws -> [CardKey] {
    guard let plan else { return [] }
    let scheduler = library.scheduler
    var pulled: [(key: CardKey, recall: Double)] = []
    for question in plan.questions {
      try store.forEachCard(in: deck, plan.filter, asking: question) { term, card in
        if plan.pullsForward(card, scheduler: scheduler, today: today) {
          pulled.append((CardKey(term, question), scheduler.recall(of: card, on: plan.day)))
        }
      }
    }
    return pulled.sorted { $0.recall < $1.recall }.map(\.key)
  }

  /// The plan's words come first, at its pace if that is above the daily limit.
  private func newCards(asking question: Question) throws -> [CardKey] {
    guard isRequested(question) else { return [] }
    let introduced = try store.introductions(in: deck, asking: question, on: today)
    let allowance = library.settings.newPerDay - introduced
    var terms: [Term.Key] = []
    if let plan, plan.questions.contains(question) {
      let unseen = try library.unseenTerms(in: deck, plan.filter, asking: question)
      let paced = plan.pace(unseen: unseen.count + introduced, today: today) - introduced
      terms += unseen.filter { selection?.contains($0) ?? true }.prefix(max(paced, allowance, 0))
    }
    if (request.questions ?? course.questions).contains(question) {
      let planned = Set(terms)
      terms += try library.unseenTerms(
        in: deck, request.filter, through: lessonReached, asking: question, limit: allowance
      )
      .filter { !planned.contains($0) }.prefix(max(0, allowance - planned.count))
    }
    return terms.map { CardKey($0, question) }
  }
}
