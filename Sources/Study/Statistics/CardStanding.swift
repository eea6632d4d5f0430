/// A card, with how much trouble it gives.
package struct CardStanding: Equatable, Sendable {
  /// Any card is forgotten once or twice. By the fourth time, more of the same will not help.
  package static let lapsesOfAHardCard = 4

  package let card: Card
  /// The days on which it was missed, after the day on which it was new.
  package let lapses: Int
  /// Whether its question is suspended.
  package let isSuspended: Bool

  package init(_ card: Card, lapses: Int, isSuspended: Bool) {
    self.card = card
    self.lapses = lapses
    self.isSuspended = isSuspended
  }

  /// Whether it keeps lapsing. It is hard no longer once it is mature.
  package var isHard: Bool {
    !isSuspended && lapses >= Self.lapsesOfAHardCard
      && card.schedule.memory.stability < Mastery.matureStability
  }
}
