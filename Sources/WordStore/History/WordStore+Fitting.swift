import SQLite
import Study

extension WordStore {
  /// The reviews of every card, with each word taken once.
  package func reviewHistory() throws -> ReviewHistory {
    try read {
      var history = ReviewHistory()
      let terms = try database.all(
        """
        SELECT min(id) FROM term WHERE id IN (SELECT term FROM card)
        GROUP BY coalesce(word, uid) ORDER BY coalesce(word, uid)
        """
      ) { $0.termKey(0) }
      for term in terms {
        let memory = try memory(of: term)
        for question in Question.allCases where memory.events[question] != nil {
          history.add(card: memory.log(of: question).reviewsFromNew())
        }
      }
      return history
    }
  }

  /// How many reviews were of cards that had passed their learning steps, in all decks.
  package func testCount() throws -> Int {
    try database.int("SELECT total(tests) FROM day_total")
  }
}
