import Archive
import FoundationEssentials
import SQLite
import Study

/// Writes terms and their history as an .apkg file of schema 11, which every Anki reads.
package struct AnkiWriter {
  package static func package(of notes: [AnkiNote], scheduler: Scheduler, now: Date) throws
    -> [UInt8]
  {
    let calendar = scheduler.calendar
    let dueDays = notes.flatMap(\.term.cards).map { calendar.day(of: $0.schedule.due) }
    let today = calendar.day(of: now)
    let creationDay = min(dueDays.min() ?? today, today) - 1
    var writer = AnkiWriter(
      database: try Connection(path: ":memory:"), scheduler: scheduler, now: now,
      creationDay: creationDay, catalogue: AnkiCatalogue(scheduler: scheduler, now: now))
    let database = writer.database
    try database.executeScript(schema)
    try database.write {
      for (index, note) in notes.enumerated() { try writer.write(note, at: index) }
      try writer.catalogue.write(to: database, creationDay: creationDay)
    }
    return try ZipArchive.packing([
      ("collection.anki21", database.image()), ("media", Array("{}".utf8)),
    ])
  }

  private let database: Connection
  private let scheduler: Scheduler
  private let now: Date
  /// The day from which Anki counts due dates.
  private let creationDay: StudyDay
  private var catalogue: AnkiCatalogue
  /// For each review time in use, a later one from which to look for a free millisecond.
  private var reviewIDs: [Int: Int] = [:]

  private var calendar: StudyCalendar { scheduler.calendar }

  private mutating func write(_ note: AnkiNote, at index: Int) throws {
    let term = note.term
    let noteID = now.milliseconds + index * TabellaNoteType.questions.count
    let type = TabellaNoteType(asking: note.questions)
    catalogue.noteTypes.insert(type)
    let fields = type.fields(of: term.wording, asking: note.questions).map(HTMLText.escaped)
    // Anki ends a tag at a space, but not at a no-break space.
    let tags = term.wording.tags.map { $0.replacing(" ", with: "\u{A0}") }
    try database.execute(
      "INSERT INTO notes VALUES (?, ?, ?, ?, -1, ?, ?, ?, 0, 0, '')",
      [
        noteID, term.id ?? String(noteID), type.id,
        TabellaNoteType.stamp(forChangeAt: term.changed, cardCount: note.questions.count),
        " \(tags.joined(separator: " ")) ",
        fields.joined(separator: String(AnkiCollection.fieldSeparator)), term.wording.latin,
      ])
    let deckID = catalogue.deckID(at: note.deckPath)
    for (ordinal, question) in TabellaNoteType.questions.enumerated()
    where note.questions.contains(question) {
      let answers = term.answers.filter { $0.question == question }
      let reviews = answers.filter { $0.mode == .review }
      let lapses = reviews.count { $0.priorPhase == .review && !$0.rating.isPass }
      let state = term.cards.first { $0.question == question }.map(state) ?? State(due: index + 1)
      let isSuspended = term.isSuspended || term.suspendedQuestions.contains(question)
      try database.execute(
        "INSERT INTO cards VALUES (?, ?, ?, ?, ?, -1, ?, ?, ?, ?, ?, ?, ?, ?, 0, 0, 0, ?)",
        [
          noteID + ordinal, noteID, deckID, ordinal, now.milliseconds / 1000, state.stage.rawValue,
          (isSuspended ? .suspended : state.queue).rawValue, state.due, state.intervalDays,
          state.stage == .new ? 0 : AnkiCollection.Card.firstFactor, reviews.count, lapses,
          state.stepsLeft, state.data.text,
        ])
      try write(answers, ofCard: noteID + ordinal)
    }
  }

  /// The columns that schedule a card.
  private struct State {
    var stage = AnkiCollection.Card.Stage.new
    var queue = AnkiCollection.Card.Queue.new
    var due: Int
    var intervalDays = 0
    var stepsLeft = 0
    var data: JSON = [:]
  }

  private func state(of card: Card) -> State {
    let schedule = card.schedule
    var state = State(queue: .learning, due: schedule.due.milliseconds / 1000)
    switch schedule.phase {
    case .learning:
      (state.stage, state.stepsLeft) = (.learning, schedule.step == 0 ? 2 : 1)
    case .relearning:
      (state.stage, state.stepsLeft, state.intervalDays) = (.relearning, 1, 1)
    case .review:
      let dueDay = calendar.day(of: schedule.due)
      (state.stage, state.queue, state.due) = (.review, .review, dueDay - creationDay)
      state.intervalDays = max(1, dueDay - card.lastReviewDay)
    }
    state.data = [
      "s": .number(schedule.memory.stability), "d": .number(schedule.memory.difficulty),
      "lrt": .integer(card.lastReview.milliseconds / 1000),
      "dr": .number(scheduler.retention), "decay": .number(scheduler.parameters.decay),
    ]
    return state
  }

  /// A drill's answers become Anki's cramming, which likewise moves no due date.
  private mutating func write(_ answers: [Answer], ofCard cardID: Int) throws {
    var lastInterval = 0
    for answer in answers {
      let kind: AnkiCollection.Review.Kind =
        switch (answer.mode, answer.priorPhase) {
        case (.drill, _): .filtered
        case (_, .review): .review
        case (_, .relearning): .relearning
        case (_, .learning), (_, nil): .learning
        }
      let interval = answer.result.map { self.interval(to: $0, after: answer) } ?? lastInterval
      // With FSRS on, this column holds the difficulty, scaled to run from 100 to 1100.
      let factor = answer.result.map { Int(($0.memory.difficulty - 1) / 9 * 1000) + 100 } ?? 0
      let id = reviewID(at: answer.time)
      try database.execute(
        "INSERT INTO revlog VALUES (?, ?, -1, ?, ?, ?, ?, 0, ?)",
        [id, cardID, answer.rating.rawValue, interval, lastInterval, factor, kind.rawValue])
      lastInterval = interval
    }
  }

  private func interval(to schedule: Schedule, after answer: Answer) -> Int {
    guard schedule.phase != .review else { return calendar.day(of: schedule.due) - answer.day }
    return Int(Int32(clamping: (answer.time.milliseconds - schedule.due.milliseconds) / 1000))
  }

  /// Anki knows a review by its time, so two in one millisecond must move apart.
  private mutating func reviewID(at time: Date) -> Int {
    var id = time.milliseconds
    while let later = reviewIDs[id] { id = later }
    reviewIDs[id] = id + 1
    reviewIDs[time.milliseconds] = id + 1
    return id
  }

  private static let schema = """
    CREATE TABLE col (
      id INTEGER PRIMARY KEY, crt, mod, scm, ver, dty, usn, ls, conf, models, decks, dconf, tags);
    CREATE TABLE notes (
      id INTEGER PRIMARY KEY, guid, mid, mod, usn, tags, flds, sfld, csum, flags, data);
    CREATE TABLE cards (
      id INTEGER PRIMARY KEY, nid, did, ord, mod, usn, type, queue, due, ivl, factor, reps, lapses,
      left, odue, odid, flags, data);
    CREATE TABLE revlog (id INTEGER PRIMARY KEY, cid, usn, ease, ivl, lastIvl, factor, time, type);
    CREATE TABLE graves (usn, oid, type);
    """
}
