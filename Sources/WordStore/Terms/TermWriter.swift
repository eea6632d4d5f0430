import SQLite
import Study

/// Adds, changes and deletes the terms of one deck, keeping its lessons in step.
///
/// Text must come to it clean: composed (NFC) and without control characters.
package final class TermWriter {
  private let store: WordStore
  private let deck: Deck.Key
  private let insertion: Statement
  private var lessonKeys: [Lesson?: Int] = [:]
  private var lastLesson: (lesson: Lesson?, key: Int)?
  private var touchedLessons: Set<Int> = []
  /// Ids count up from a random start, so that an import only appends to their index.
  private var nextID = UInt64.random(in: 1 << 63..<UInt64.max - (1 << 32))
  private var nextPosition: Int

  fileprivate init(_ store: WordStore, deck: Deck.Key) throws {
    self.store = store
    self.deck = deck
    insertion = try store.database.statement(
      """
      INSERT INTO term (lesson, latin, meaning, pos, note, tags, suspended, file, listed_latin,
        listed_meaning, folded, uid, deck, position)
      VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
      """)
    nextPosition = try store.database.int(
      """
      SELECT max((SELECT max(position) FROM term WHERE term.lesson = lesson.id)) + 1
      FROM lesson WHERE deck = ?
      """, [deck])
  }

  /// Adds a term at the end of its lesson. Without an `id` it gets a new one.
  @discardableResult
  package func insert(
    _ word: Word, id: String? = nil, origin: Origin = Origin(), isSuspended: Bool = false
  ) throws -> Term.Key {
    nextID += 1
    try bind(word, origin, isSuspended: isSuspended, to: insertion)
    try insertion.bind(.text(id ?? String(nextID, radix: 36)), at: 12)
    try insertion.bind(deck.sqlValue, at: 13)
    try insertion.bind(.integer(takePosition()), at: 14)
    try insertion.run()
    return Term.Key(rawValue: store.database.lastInsertedRowID)
  }

  /// Stores a term's word, origin and suspension.
  package func update(_ term: Term) throws {
    try touchLesson(of: term.key)
    let update = try store.database.statement(
      """
      UPDATE term SET lesson = ?, latin = ?, meaning = ?, pos = ?, note = ?, tags = ?,
        suspended = ?, file = ?, listed_latin = ?, listed_meaning = ?, folded = ?
      WHERE id = ?
      """)
    try bind(term.word, term.origin, isSuspended: term.isSuspended, to: update)
    try update.bind(term.key.sqlValue, at: 12)
    try update.run()
  }

  /// Moves a term to the end of its lesson. Done for each row of a file, it gives the file's order.
  package func moveToEnd(_ key: Term.Key) throws {
    try store.database.execute("UPDATE term SET position = ? WHERE id = ?", [takePosition(), key])
  }

  /// Deletes a term with its history.
  package func delete(_ key: Term.Key) throws {
    try touchLesson(of: key)
    try store.deleteAnswers(where: "answer.term = ?", [key])
    try store.database.execute("DELETE FROM term WHERE id = ?", [key])
  }

  fileprivate func recountLessons() throws {
    for key in touchedLessons {
      try store.database.execute(
        "UPDATE lesson SET size = (SELECT count(*) FROM term WHERE lesson = ?1) WHERE id = ?1",
        [key])
    }
    try store.database.execute("DELETE FROM lesson WHERE deck = ? AND size = 0", [deck])
  }

  private func bind(_ word: Word, _ origin: Origin, isSuspended: Bool, to statement: Statement)
    throws
  {
    try statement.bind(.integer(key(of: word.lesson)), at: 1)
    try statement.bind(.text(word.latin), at: 2)
    try statement.bind(.text(word.meaning), at: 3)
    try statement.bind(word.partOfSpeech.sqlValue, at: 4)
    try statement.bind(word.note.sqlValue, at: 5)
    try statement.bind(word.tags.isEmpty ? .null : .text(word.tags.joined(separator: "\n")), at: 6)
    try statement.bind(isSuspended.sqlValue, at: 7)
    try statement.bind(origin.file.sqlValue, at: 8)
    try statement.bind((origin.beforeEdit?.latin).sqlValue, at: 9)
    try statement.bind((origin.beforeEdit?.meaning).sqlValue, at: 10)
    try statement.bind(.text(FoldedText.of(word)), at: 11)
  }

  private func takePosition() -> Int {
    defer { nextPosition += 1 }
    return nextPosition
  }

  private func touchLesson(of key: Term.Key) throws {
    touchedLessons.insert(try store.database.int("SELECT lesson FROM term WHERE id = ?", [key]))
  }

  private func key(of lesson: Lesson?) throws -> Int {
    if let lastLesson, lastLesson.lesson == lesson { return lastLesson.key }
    let key =
      try lessonKeys[lesson]
      ?? store.database.int(
        """
        INSERT INTO lesson (deck, name, sort_key) VALUES (?, ?, ?)
        ON CONFLICT DO UPDATE SET size = size RETURNING id
        """, [deck, lesson?.name ?? "", lesson?.sortKey ?? Self.afterEveryLesson])
    lessonKeys[lesson] = key
    lastLesson = (lesson, key)
    touchedLessons.insert(key)
    return key
  }

  private static let afterEveryLesson = "\u{10FFFD}"
}

extension WordStore {
  /// Changes the terms of a deck in one transaction.
  package func changeTerms<Result>(in deck: Deck.Key, _ body: (TermWriter) throws -> Result) throws
    -> Result
  {
    try write {
      let writer = try TermWriter(self, deck: deck)
      let result = try body(writer)
      try writer.recountLessons()
      return result
    }
  }
}
