import SQLite
import Study

extension WordStore {
  package func acceptedAnswers(for term: Term.Key) throws -> [AcceptedAnswer] {
    try database.all(
      "SELECT ask, cue, text FROM accepted_answer WHERE term = ? ORDER BY ask, cue, text", [term]
    ) { AcceptedAnswer(question: $0.question(0), cue: $0.string(1), text: $0.string(2)) }
  }

  /// The terms that have any, which are few.
  package func termsWithAcceptedAnswers() throws -> Set<Term.Key> {
    Set(try database.all("SELECT DISTINCT term FROM accepted_answer", []) { $0.termKey(0) })
  }

  package func setAccepted(_ isAccepted: Bool, _ answers: [AcceptedAnswer], for term: Term.Key)
    throws
  {
    for answer in answers {
      try database.execute(
        isAccepted
          ? "INSERT OR IGNORE INTO accepted_answer VALUES (?, ?, ?, ?)"
          : "DELETE FROM accepted_answer WHERE term = ? AND ask = ? AND cue = ? AND text = ?",
        [term, answer.question, answer.cue, answer.text])
    }
  }
}
