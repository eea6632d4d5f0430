import FoundationEssentials
import Study
import WordStore

/// Gathers today's review from what is due, the daily limits, the course and the plans.
struct QueueBuilder {
  private let library: Library
  private let request: ReviewRequest
  private let now: Date
  private let today: StudyDay
  private let tomorrow: Date
  private let newCards: NewCards

  private var store: WordStore { library.store }

  /// How long a card is taken to wait if it is not in today's portion.
  private static let delay = 7
  /// So few cards that reading their entries keeps no key waiting.
  private static let fewCards = 20

  init(_ request: ReviewRequest, in library: Library) throws {
    self.library = library
    self.request = request
    now = library.now
    today = library.calendar.day(of: now)
    tomorrow = library.calendar.start(of: today + 1)
    newCards = try NewCards(for: request, in: library)
  }

  /// `begun` holds the cards that the sitting has asked so far, which count towards its size.
  func queue(begun: Set<CardKey>) throws -> ReviewQueue {
    // After a journey west, today's reviews bear tomorrow's date.
    var day = OneWayADay(askedToday: try store.cards(reviewedDuring: today...today + 1))
    let planned = try plannedCards()
    func admit(_ card: SharedCard, isUrgent: Bool = false) -> Bool {
      newCards.isRequested(card.key)
        && day.admit(card, isUrgent: isUrgent || planned.isUrgent[card.key] == true)
    }
    var room = (request.count ?? .max) - begun.count
    func fits(_ card: CardKey) -> Bool {
      guard request.count != nil, !begun.contains(card) else { return true }
      room -= 1
      return room >= 0
    }

    let first = try store.cardsFirstInLine(in: request.scope, before: tomorrow)
      .filter { admit($0, isUrgent: true) }.map(\.key).filter(fits)
    let steps = try [Phase.learning, .relearning]
      .flatMap { try store.cards(in: request.scope, phase: $0, dueBefore: .distantFuture) }
      .filter { admit($0.card) && fits($0.card.key) }.map { DueCard($0.card.key, due: $0.due) }
    let overdue = try askable(dueCards().filter { admit($0) }.map(\.key))
    let pulled = try askable(planned.pulledForward.filter { admit($0) }.map(\.key))

    var allowance = request.liftsDailyLimits ? .max : try library.reviewsLeftToday()
    let isCut = overdue.count > min(allowance, room)
    let portion = try (isCut ? mostWorthSavingFirst(overdue) : overdue).filter { card in
      guard planned.isUrgent[card] == nil else { return true }
      allowance -= 1
      return allowance >= 0
    }
    let due = (portion + pulled).filter(fits)
    let new = try newCards.take(into: &day, onlyForPlans: allowance < 0).filter(fits)
    return ReviewQueue(
      first: first, steps: steps, due: due, new: new,
      waiting: max(0, overdue.count + pulled.count - due.count), hasDeferred: day.hasDeferred,
      at: now)
  }

  /// A card that a wrong clock reviewed in the future is due, or it would stay away for years.
  private func dueCards() throws -> [SharedCard] {
    try store.cards(in: request.scope, phase: .review, dueBefore: tomorrow).map(\.card)
      + store.cards(in: request.scope, reviewedAfter: today + 1)
  }

  /// First the cards that waiting would harm most: neither the safe ones nor those long lost.
  private func mostWorthSavingFirst(_ cards: [CardKey]) throws -> [CardKey] {
    let scheduler = library.scheduler
    let losses = try cards.map { key in
      try store.card(key).map {
        scheduler.recall(of: $0, on: today) - scheduler.recall(of: $0, on: today + Self.delay)
      } ?? 0
    }
    return cards.indices.sorted { losses[$0] > losses[$1] }.map { cards[$0] }
  }

  /// An edit may leave a card without parts to ask for, which would then be due for ever. Reading
  /// entries takes time, so this waits until few cards are left.
  private func askable(_ cards: [CardKey]) throws -> [CardKey] {
    cards.count > Self.fewCards
      ? cards : try cards.filter { try library.canAsk($0.question, of: $0.term) }
  }

  /// For each card of a plan, whether its quiz is near; and those that are worth an early review,
  /// weakest first.
  private func plannedCards() throws -> (isUrgent: [CardKey: Bool], pulledForward: [SharedCard]) {
    let scheduler = library.scheduler
    var isUrgent: [CardKey: Bool] = [:]
    var pulled: [(card: SharedCard, recall: Double)] = []
    for (deck, plan) in newCards.plans {
      for question in plan.questions {
        try store.forEachCard(in: deck, plan.filter, asking: question) { shared, card in
          isUrgent[shared.key] = isUrgent[shared.key] == true || plan.isUrgent(today: today)
          if plan.pullsForward(card, scheduler: scheduler, today: today) {
            pulled.append((shared, scheduler.recall(of: card, on: plan.day)))
          }
        }
      }
    }
    return (isUrgent, pulled.sorted { $0.recall < $1.recall }.map(\.card))
  }
}
