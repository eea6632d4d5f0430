import Latin
import Parallel
import SQLite
import Study

/// Adds, changes and deletes the terms of one deck, keeping its lessons and totals in step.
///
/// Text must come to it clean: composed (NFC) and without control characters.
package final class TermWriter {
  private static let usualColumns = [
    "lesson", "latin", "meaning", "suspended", "file", "word", "word_pos",
  ]
  /// Most lists fill none of these, and go in faster without them.
  private static let furtherColumns = [
    "pos", "note", "tags", "listed_latin", "listed_meaning", "suspended_asks",
  ]
  private static let wordColumns = usualColumns + furtherColumns
  private static let update =
    "UPDATE term SET \(wordColumns.map { "\($0) = ?" }.joined(separator: ", ")) WHERE id = ?"
  private static let afterEveryLesson = "\u{10FFFD}"

  private let store: WordStore
  private let deck: Deck.Key
  /// The lessons that have gained or lost a term.
  private var lessonKeys: [Lesson?: Int] = [:]
  private var lastLesson: (lesson: Lesson?, key: Int)?
  private var spellings: SpellingWriter
  private var ids = FreshIDs()
  private var nextPosition: Int

  fileprivate init(_ store: WordStore, deck: Deck.Key) throws {
    self.store = store
    self.deck = deck
    spellings = SpellingWriter(store, deck: deck)
    nextPosition = try store.database.int(
      """
      SELECT max((SELECT max(position) FROM term WHERE term.lesson = lesson.id)) + 1
      FROM lesson WHERE deck = ?
      """, [deck])
  }

  /// Adds a term at the end of its lesson.
  @discardableResult
  package func insert(_ word: Wording) throws -> Term.Key {
    try insert([TermRecord(wording: word)])[0]
  }

  /// Adds terms, without their history, at the ends of their lessons.
  ///
  /// A term keeps its id unless another has it already, and one that has the id of a deleted term
  /// is that term again. `origin` replaces the records' own. `links`, one for each record, spare
  /// the linker's work where the caller has done it.
  @discardableResult
  package func insert(
    _ records: ArraySlice<TermRecord>, linkedTo links: [Link?]? = nil, from origin: Origin? = nil
  ) throws -> [Term.Key] {
    let linker = store.rules.linker
    var links = ArraySlice(links ?? records.parallelMap { linker.link($0.wording) })
    var (keys, rest) = ([Term.Key](), records)
    while let (count, key) = try firstDeleted(among: rest) {
      keys += try append(rest.prefix(count), linkedTo: links, from: origin) + [key]
      try revive(key)
      try update(key, to: rest[rest.startIndex + count], from: origin)
      try moveToEnd(key)
      (rest, links) = (rest.dropFirst(count + 1), links.dropFirst(count + 1))
    }
    return try keys + append(rest, linkedTo: links, from: origin)
  }

  /// Stores a term's word, origin and suspension.
  package func update(_ term: Term) throws {
    var record = TermRecord(
      wording: term.wording, isSuspended: term.isSuspended, origin: term.origin)
    record.suspendedQuestions = term.suspendedQuestions
    try update(term.key, to: record, from: nil)
  }

  /// Moves a term to the end of its lesson. Done for each row of a file, it gives the file's order.
  package func moveToEnd(_ key: Term.Key) throws {
    try store.database.execute("UPDATE term SET position = ? WHERE id = ?", [takePosition(), key])
  }

  /// Deletes a term. Its word keeps the memory.
  package func delete(_ key: Term.Key) throws {
    guard try withdraw(key) != nil else { return }
    try store.hideTerms(where: "term.id = ?", [key], withDeck: false)
  }

  /// Brings a deleted term of any deck into this one, with its lesson, position and history.
  package func revive(_ key: Term.Key) throws {
    guard try store.unhide(key, into: deck, lessonKey: self.key(of:)),
      let term = try store.term(key)
    else { return }
    spellings.waiting.add(term.wording, of: key)
  }

  fileprivate func finish() throws {
    for key in lessonKeys.values.sorted() {
      try store.database.execute(
        "UPDATE lesson SET size = (SELECT count(*) FROM term WHERE lesson = ?1) WHERE id = ?1",
        [key])
    }
    try store.database.execute("DELETE FROM lesson WHERE deck = ? AND size = 0", [deck])
    try spellings.finish()
  }

  /// The first record that has the id of a deleted term, and how many stand before it.
  private func firstDeleted(among records: ArraySlice<TermRecord>) throws -> (Int, Term.Key)? {
    let records = records.span
    for index in records.indices {
      if let key = try records[index].details.first?.id.flatMap(store.hiddenTerm) {
        return (index, key)
      }
    }
    return nil
  }

  /// `links` begin with those of the records.
  private func append(
    _ records: ArraySlice<TermRecord>, linkedTo links: ArraySlice<Link?>, from origin: Origin?
  ) throws -> [Term.Key] {
    guard !records.isEmpty else { return [] }
    let areBare = Self.areBare(records) && origin?.beforeEdit == nil
    let columns = areBare ? Self.usualColumns : Self.wordColumns
    try store.database.insert(
      0..<records.count, into: "term", columns: ["uid", "deck", "position"] + columns
    ) { index, statement, offset in
      let record = records[records.startIndex + index]
      try statement.bind(.text(freeID(preferring: record.details.first?.id)), at: offset + 1)
      try statement.bind(deck.sqlValue, at: offset + 2)
      try statement.bind(.integer(takePosition()), at: offset + 3)
      let link = links[links.startIndex + index]
      let last = try bindUsual(record, link, from: origin, to: statement, after: offset + 3)
      if !areBare { try bindFurther(record, from: origin, to: statement, after: last) }
    }
    let end = store.database.lastInsertedRowID + 1
    let keys = (end - records.count..<end).map(Term.Key.init)
    spellings.waiting.add(records, of: keys)
    if links.prefix(keys.count).contains(where: { $0 != nil }) {
      try store.shareCards(withNewTermsFrom: keys[0])
    }
    return keys
  }

  func update(_ key: Term.Key, to record: TermRecord, from origin: Origin?) throws {
    guard let old = try withdraw(key) else { return }
    let update = try store.database.statement(Self.update)
    let link = store.rules.linker.link(record.wording)
    let last = try bindUsual(record, link, from: origin, to: update, after: 0)
    try bindFurther(record, from: origin, to: update, after: last)
    try update.bind(key.sqlValue, at: Int32(Self.wordColumns.count) + 1)
    try update.run()
    spellings.waiting.add(record.wording, of: key)
    if link?.word != old.word { try store.replay(key, whichLeft: old.word) }
  }

  /// Whether no record has anything for `furtherColumns`.
  private static func areBare(_ records: ArraySlice<TermRecord>) -> Bool {
    let records = records.span
    for index in records.indices {
      guard records[index].details.isEmpty, records[index].wording.partOfSpeech == nil,
        records[index].wording.note == nil, records[index].wording.tags.isEmpty
      else { return false }
    }
    return true
  }

  /// Binds `usualColumns`, and returns the place of the last.
  private func bindUsual(
    _ record: borrowing TermRecord, _ link: Link?, from origin: Origin?, to statement: Statement,
    after offset: Int32
  ) throws -> Int32 {
    let details = record.details.first
    let origin = origin ?? details?.origin ?? Origin()
    let suspension = Suspension(isSuspended: details?.isSuspended ?? false, origin: origin)
    try statement.bind(.integer(key(of: record.wording.lesson)), at: offset + 1)
    try statement.bind(.text(record.wording.latin), at: offset + 2)
    try statement.bind(.text(record.wording.meaning), at: offset + 3)
    try statement.bind(.integer(suspension.rawValue), at: offset + 4)
    try statement.bind(Value(origin.file), at: offset + 5)
    try statement.bind(Value(link?.word.rawValue), at: offset + 6)
    try statement.bind(Value(link?.partOfSpeech?.rawValue), at: offset + 7)
    return offset + 7
  }

  /// Binds `furtherColumns`.
  private func bindFurther(
    _ record: borrowing TermRecord, from origin: Origin?, to statement: Statement,
    after offset: Int32
  ) throws {
    let (word, details) = (record.wording, record.details.first)
    let listed = (origin ?? details?.origin)?.beforeEdit
    let tags = word.tags.isEmpty ? nil : word.tags.joined(separator: "\n")
    try statement.bind(Value(word.partOfSpeech?.rawValue), at: offset + 1)
    try statement.bind(Value(word.note), at: offset + 2)
    try statement.bind(Value(tags), at: offset + 3)
    try statement.bind(Value(listed?.latin), at: offset + 4)
    try statement.bind(Value(listed?.meaning), at: offset + 5)
    try statement.bind(details?.suspendedQuestions.sqlValue ?? .null, at: offset + 6)
  }

  private func freeID(preferring id: String?) throws -> String {
    if let id, !id.isEmpty, try store.database.int("SELECT 1 FROM term WHERE uid = ?", [id]) == 0 {
      return id
    }
    return ids.next()
  }

  private func takePosition() -> Int {
    defer { nextPosition += 1 }
    return nextPosition
  }

  /// Takes a term out of the caches before it changes, and returns it if it exists.
  private func withdraw(_ key: Term.Key) throws -> Term? {
    guard let term = try store.term(key) else { return nil }
    try markForRecount(term.lesson)
    try spellings.remove(term)
    return term
  }

  /// `finish` counts the terms of each lesson whose key was looked up.
  private func markForRecount(_ lesson: Lesson?) throws {
    _ = try key(of: lesson)
  }

  private func key(of lesson: Lesson?) throws -> Int {
    if let lastLesson, lastLesson.lesson == lesson { return lastLesson.key }
    let key = try lessonKeys[lesson] ?? findOrAdd(lesson)
    lastLesson = (lesson, key)
    return key
  }

  private func findOrAdd(_ lesson: Lesson?) throws -> Int {
    let name = lesson?.name ?? ""
    let found = try store.database.one(
      "SELECT id FROM lesson WHERE deck = ? AND name = ?", [deck, name]
    ) { $0.int(0) }
    if found == nil {
      try store.database.execute(
        "INSERT OR FAIL INTO lesson (deck, name, sort_key) VALUES (?, ?, ?)",
        [deck, name, lesson?.sortKey ?? Self.afterEveryLesson])
    }
    let key = found ?? store.database.lastInsertedRowID
    lessonKeys[lesson] = key
    return key
  }
}

extension WordStore {
  /// Changes the terms of a deck in one transaction.
  package func changeTerms<Result>(in deck: Deck.Key, _ body: (TermWriter) throws -> Result) throws
    -> Result
  {
    try write {
      let writer = try TermWriter(self, deck: deck)
      let result = try body(writer)
      try writer.finish()
      return result
    }
  }
}
