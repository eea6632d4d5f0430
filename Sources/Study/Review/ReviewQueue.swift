import FoundationEssentials

/// A card with the time at which it is due.
package struct DueCard: Equatable, Sendable {
  package let key: CardKey
  package let due: Date

  package init(_ key: CardKey, due: Date) {
    self.key = key
    self.due = due
  }
}

/// The cards left for today, in the order in which they come.
///
/// Cards put first in line lead. Then come learning steps as they fall due, due cards and new
/// cards; when only learning steps are left they come early, so that nobody waits.
package struct ReviewQueue: Sendable {
  private enum Line {
    case first
    case step(Int)
    case due, new
  }

  private var first: ArraySlice<CardKey>
  /// Soonest first.
  private var steps: [DueCard]
  private var due: ArraySlice<CardKey>
  private var new: ArraySlice<CardKey>
  private var line: Line?
  private let waiting: Int
  private let hasDeferred: Bool

  /// No card may stand in two of the lists.
  package init(
    first: [CardKey], steps: [DueCard], due: [CardKey], new: [CardKey], waiting: Int,
    hasDeferred: Bool, at time: Date
  ) {
    self.waiting = waiting
    self.hasDeferred = hasDeferred
    self.first = first[...]
    self.steps = steps.sorted { $0.due < $1.due }
    self.due = due[...]
    self.new = new[...]
    chooseNext(at: time, after: nil)
  }

  /// The card to ask, or nil when the day's work is done.
  package var current: CardKey? {
    switch line {
    case .first: first.first
    case .step(let index): steps[index].key
    case .due: due.first
    case .new: new.first
    case nil: nil
    }
  }

  /// What is left, with the current card.
  package var workload: Workload {
    Workload(
      new: new.count, learning: steps.count, due: first.count + due.count, waiting: waiting,
      hasDeferred: hasDeferred)
  }

  /// Takes the current card out. It comes again if `schedule` leaves it in a learning step.
  package mutating func advance(leaving schedule: Schedule?, at time: Date) {
    guard let key = current, let line else { return }
    switch line {
    case .first: first.removeFirst()
    case .step(let index): steps.remove(at: index)
    case .due: due.removeFirst()
    case .new: new.removeFirst()
    }
    if let schedule, schedule.phase != .review {
      let index = steps.firstIndex { $0.due > schedule.due } ?? steps.endIndex
      steps.insert(DueCard(key, due: schedule.due), at: index)
    }
    chooseNext(at: time, after: key.term)
  }

  /// Takes out all the cards of a term.
  package mutating func remove(_ term: Term.Key, at time: Date) {
    first.removeAll { $0.term == term }
    steps.removeAll { $0.key.term == term }
    due.removeAll { $0.term == term }
    new.removeAll { $0.term == term }
    chooseNext(at: time, after: term)
  }

  private mutating func chooseNext(at time: Date, after last: Term.Key?) {
    line =
      if !first.isEmpty {
        .first
      } else if let step = steps.first, step.due <= time {
        .step(0)
      } else if !due.isEmpty {
        .due
      } else if !new.isEmpty {
        .new
      } else if !steps.isEmpty {
        .step(steps.firstIndex { $0.key.term != last } ?? 0)
      } else {
        nil
      }
  }
}
