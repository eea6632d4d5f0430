import Study
import WordStore

/// The words that give the most trouble.
package struct MostMissed {
  /// Worst first.
  package let missed: [(term: Term, misses: Int)]
  /// Worst first.
  package let mixUps: [MixUp]

  /// Each of the words once, with both words of a mix-up, unless it is suspended.
  package var terms: [Term.Key] {
    var seen: Set<Term.Key> = []
    return (missed.map(\.term) + mixUps.flatMap { [$0.term, $0.other] })
      .filter { !$0.isSuspended && seen.insert($0.key).inserted }.map(\.key)
  }
}

extension Library {
  /// Together about as many words as make one drill.
  private static let (missesListed, mixUpsListed) = (15, 5)

  /// The words most missed in a deck, or with nil in all decks.
  package func mostMissed(in deck: Deck.Key?, _ filter: TermFilter = TermFilter()) throws
    -> MostMissed
  {
    MostMissed(
      missed: try store.mostMissed(in: deck, filter, limit: Self.missesListed),
      mixUps: try store.mixUps(in: deck, filter, limit: Self.mixUpsListed))
  }
}
