/// How many cards are left to review today.
package struct Workload: Equatable, Sendable {
  package let new: Int
  package let learning: Int
  package let due: Int
  /// The due cards beyond today's portion.
  package let waiting: Int
  /// Whether some cards wait for tomorrow because their words are asked another way today.
  package let hasDeferred: Bool

  package var total: Int { new + learning + due }

  /// About how many answers it takes. A new card has two learning steps and is often missed at
  /// first; a due one is forgotten now and then, and comes back.
  package var answers: Double { 3 * Double(new) + 1.5 * Double(learning) + 1.2 * Double(due) }
}
