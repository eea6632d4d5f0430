import FoundationEssentials
import SQLite
import Study

extension WordStore {
  /// Makes the cards of these terms new again, in every deck, and keeps their answers.
  ///
  /// - Returns: How many words had a card.
  @discardableResult
  package func reset(_ terms: [Term.Key], at time: Date) throws -> Int {
    try writeInBulk {
      try terms.count { term in
        let questions = try cards(of: term).map(\.question)
        guard !questions.isEmpty else { return false }
        let memory = try memory(of: term)
        for question in questions {
          let turn = memory.log(of: question).nextTurn(at: time)
          try restart(CardKey(term, question), as: nil, at: turn)
        }
        try replay([term])
        return true
      }
    }
  }

  /// Takes in a term's history from elsewhere: the answers that its log lacks, oldest first, and
  /// all the cards that the history ended with.
  ///
  /// Where the term's answers do not lead to those cards, a restart does, unless it has newer ones.
  /// `rescheduled` has the times at which cards were moved or reset after their last review.
  package func adopt(
    _ answers: [Answer], _ cards: [Card], rescheduled: [Question: Date] = [:], for term: Term.Key
  ) throws {
    try write {
      let before = try memory(of: term)
      let present = try self.cards(of: term)
      let reviews = Dictionary(grouping: answers.filter { $0.mode == .review }, by: \.question)
      var seen = before.events.keys.reduce(into: [Question: Int]()) {
        $0[$1] = before.log(of: $1, under: term).events.count
      }
      let last = try database.int("SELECT max(id) FROM answer")
      for answer in answers {
        let isReview = answer.mode == .review
        try insert(answer, for: term, seen: isReview ? seen[answer.question, default: 0] : 0)
        if isReview { seen[answer.question, default: 0] += 1 }
      }
      try count(answersWhere: "answer.id > ?", [last], sign: 1)

      let scheduler = try scheduler()
      var memory = reviews.isEmpty ? before : try self.memory(of: term)
      var hasRestarts = false
      for question in Question.allCases {
        let card = cards.first { $0.question == question }
        let lastAnswer = reviews[question]?.last?.time
        let times = [card?.lastReview, lastAnswer, rescheduled[question]]
        guard let end = times.compactMap(\.self).max() else { continue }
        let own = memory.log(of: question, under: term)
        // What the store knew already is as new as the file, or newer.
        let isSuperseded =
          lastAnswer == nil
          && present.contains { $0.question == question && $0.lastReview + Self.jitter >= end }
        guard !isSuperseded, own.events.last.map({ $0.turn <= end + Self.jitter }) ?? true,
          own.card(by: scheduler) != card
        else { continue }
        try restart(CardKey(term, question), as: card, at: own.nextTurn(at: end))
        hasRestarts = true
      }
      if hasRestarts { memory = try self.memory(of: term) }
      try saveCards(of: memory, by: scheduler)
    }
  }

  /// Anki needs a different time for each answer, so a trip through it may move one by this much.
  private static let jitter: TimeInterval = 1

  private func restart(_ key: CardKey, as card: Card?, at time: Date) throws {
    try database.execute(
      """
      INSERT INTO restart (term, time, \(Card.columns), tie)
      VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?,
        (SELECT coalesce(max(tie) + 1, 0) FROM restart WHERE term = ?1 AND time = ?2 AND ask = ?3))
      """, [key.term, time] + Card.arguments(card, asking: key.question))
  }
}
