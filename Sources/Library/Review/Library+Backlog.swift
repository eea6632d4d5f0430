import Study
import WordStore

/// So many overdue cards that they are better taken in portions.
package struct Backlog: Equatable, Sendable {
  /// About a quarter of an hour's work, which a day can bear on top of its own.
  static let portion = 100
  /// Any longer, and the cards at the end are forgotten while they wait.
  private static let mostDays = 14

  /// All that are due, today's included.
  package let cards: Int

  package var suggestedDays: Int {
    min(max(2, (cards + Self.portion - 1) / Self.portion), Self.mostDays)
  }
}

extension Library {
  private static let catchUp = WordStore.Property("catch.up")

  /// The learnt cards that are due in all decks.
  package func backlog() throws -> Backlog {
    Backlog(cards: try learntCards(dueBefore: today + 1))
  }

  /// The backlog, if it is worth offering to catch up: it is long, and nothing portions it yet.
  package func backlogToOffer() throws -> Backlog? {
    guard settings.reviewsPerDay == nil, try leftOverToday() == nil,
      try learntCards(dueBefore: today) > Backlog.portion
    else { return nil }
    return try backlog()
  }

  /// In days. Over a longer time every card falls due again anyway.
  private static let longestCatchUp = 365

  /// Spreads what is due in all decks over some days, from today. New words wait meanwhile.
  package func catchUp(over days: Int) throws {
    let catchUp = CatchUp(
      backlog: try backlog().cards, from: today, over: min(max(1, days), Self.longestCatchUp))
    try store.set(Self.catchUp, to: catchUp.description)
  }

  /// How many more due cards the day's limit and the catching up allow, in all decks together.
  func reviewsLeftToday() throws -> Int {
    let byLimit = try settings.reviewsPerDay.map { try $0 - store.tests(on: today) }
    let byCatchUp = try leftOverToday().map { try backlog().cards - $0 }
    return max(0, min(byLimit ?? .max, byCatchUp ?? .max))
  }

  private func leftOverToday() throws -> Int? {
    try store.value(of: Self.catchUp).flatMap(CatchUp.init)?.leftOver(on: today)
  }

  private func learntCards(dueBefore day: StudyDay) throws -> Int {
    try store.dueCounts(in: nil, before: [calendar.start(of: day)], phases: [.review])[0]
  }
}
