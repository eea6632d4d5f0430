import FoundationEssentials
import Study

extension JSONArchive {
  /// How every export begins.
  static let opening = Array("{\"format\":".utf8)

  /// Whether some JSON is an export of Tabella's, whole or not.
  static func isArchive(_ bytes: [UInt8]) -> Bool {
    if bytes.starts(with: opening + "\(format),\n".utf8) { return true }
    let members = (try? JSONOutline.members(of: JSONOutline.trimmed(bytes[...]))) ?? []
    return members.contains { $0.key == "format" && $0.value.first?.isDigit == true }
      && members.contains { $0.key == "terms" }
  }

  /// Reads an export, refusing any value that the store or the scheduler could not work with.
  ///
  /// A term needs only its Latin and meaning. `calendar` gives the days that a file leaves out.
  static func read(_ bytes: [UInt8], calendar: StudyCalendar) throws -> Snapshot {
    guard let members = try JSONOutline.members(of: JSONOutline.trimmed(bytes[...])),
      let array = members.first(where: { $0.key == "terms" })?.value,
      let terms = try JSONOutline.elements(of: array)
    else { throw JSONOutline.invalid }
    let rest = bytes[...array.startIndex] + bytes[(array.endIndex - 1)...]
    return try decode(rest, at: []) { root in
      guard try root.required("format", as: Int.self) == format else {
        throw ListError(.unsupported(kind: "the export of a newer Tabella"))
      }
      var snapshot = Snapshot(
        decks: try root.objects("decks", deck),
        terms: try terms.enumerated().map { index, value in
          try decode(value, at: ["terms[\(index)]"]) { try term($0, calendar: calendar) }
        },
        knownWords: try root.optional("known_words") ?? [],
        knownByWord: try root.optional("known_by_word") ?? [:],
        settings: try root.optional("settings") ?? [:])
      try readTexts(of: root, into: &snapshot)
      return snapshot
    }
  }

  private static func decode<Result>(
    _ value: JSONOutline.Value, at place: [String], _ read: (JSONObject) throws -> Result
  ) throws -> Result {
    // The decoder keeps some words of memory for every value, however short its text.
    let valueCount = value.count { $0 == UInt8(ascii: ",") || $0 == UInt8(ascii: "[") }
    guard valueCount <= Limits.cells / 2 else { throw ListError(.tooManyCells) }
    do {
      return try read(JSONDecoder().decode(JSONObject.self, from: Data(value)))
    } catch let error as DecodingError {
      guard let clause = error.clause(within: place) else { throw JSONOutline.invalid }
      throw ListError(.damaged(kind: "JSON file", detail: clause))
    }
  }

  private static func deck(_ object: JSONObject) throws -> DeckRecord {
    DeckRecord(
      id: try object.optional("id", text), name: try object.required("name", text),
      course: try object.object("course") {
        Course(
          lessonReached: try $0.optional("lesson_reached", text),
          questions: try $0.required("ask", distinct),
          answering: try $0.optional("choose") == true
            ? .chosen : $0.optional("typed") == true ? .typed : .selfMarked)
      },
      plans: try [object.object("plan", plan)].compactMap(\.self)
        + object.objects("named_plans", plan),
      isBundled: try object.optional("bundled") ?? false,
      deletedIDs: try object.optional("deleted") ?? [])
  }

  private static func plan(_ object: JSONObject) throws -> Plan {
    let lessons =
      try (try? object.required("lessons", as: [String].self)).map(LessonFilter.named)
      ?? object.optional("lessons", text).map(LessonFilter.written)
    return Plan(
      name: try object.optional("name", text) ?? "",
      filter: TermFilter(
        lessons: lessons, tag: try object.optional("tag", text),
        partOfSpeech: try object.optional("pos")),
      questions: try object.required("ask", distinct),
      day: try object.required("by", StudyDay.init(date:)))
  }

  private static func term(_ object: JSONObject, calendar: StudyCalendar) throws -> TermRecord {
    let word = Wording(
      latin: try object.required("latin", text), meaning: try object.required("meaning", text),
      lesson: try object.optional("lesson", text).map { Lesson($0) },
      partOfSpeech: try object.optional("pos"), note: try object.optional("note", text),
      tags: try object.optional("tags") ?? [])
    let origin = Origin(
      file: try object.optional("file", text),
      beforeEdit: try object.object("before_edit") {
        Origin.Listing(latin: try $0.required("latin"), meaning: try $0.required("meaning"))
      },
      isPruned: try object.optional("pruned") ?? false)
    let answers = try object.objects("answers") { try answer($0, calendar: calendar) }
      .sorted { $0.time < $1.time }
    let cards = try object.objects("cards") { try card($0, after: answers, calendar: calendar) }
    guard cards.isEmpty || distinct(cards.map(\.question)) != nil else {
      throw object.refusal(of: "cards")
    }
    var record = TermRecord(
      id: try object.optional("id", text), deck: try object.optional("deck", text), wording: word,
      isSuspended: try object.optional("suspended") ?? false, origin: origin, answers: answers,
      cards: cards)
    record.suspendedQuestions = try object.optional("suspended_asks") ?? []
    record.changed = try object.optional("changed", Date.init(timestamp:))
    record.accepted = try object.objects("accepted") {
      AcceptedAnswer(
        question: try $0.required("ask"), cue: try $0.optional("cue", text) ?? "",
        text: try $0.required("text", text))
    }
    return record
  }

  private static func answer(_ object: JSONObject, calendar: StudyCalendar) throws -> Answer {
    let time = try object.required("time", Date.init(timestamp:))
    return Answer(
      question: try object.required("ask"), mode: try object.required("mode"),
      rating: try object.required("rating"), time: time,
      day: try object.optional("day", StudyDay.init(date:)) ?? calendar.day(of: time),
      priorPhase: try object.optional("prior_phase"), result: try object.object("result", schedule),
      mistakenFor: try object.optional("mistaken_for", text))
  }

  private static func card(
    _ object: JSONObject, after answers: [Answer], calendar: StudyCalendar
  ) throws -> Card {
    let question: Question = try object.required("ask")
    let schedule = try schedule(object)
    let lastReview =
      try object.optional("last_review", Date.init(timestamp:))
      ?? answers.last { $0.question == question && $0.mode == .review }?.time ?? schedule.due
    return Card(
      question: question, schedule: schedule, lastReview: lastReview,
      lastReviewDay: try object.optional("last_review_day", StudyDay.init(date:))
        ?? calendar.day(of: lastReview))
  }

  private static func schedule(_ object: JSONObject) throws -> Schedule {
    Schedule(
      phase: try object.optional("phase") ?? .review,
      step: try object.optional("step", within(0...100)) ?? 0,
      memory: Memory(
        stability: try object.required("stability", within(Memory.stabilities)),
        difficulty: try object.required("difficulty", within(Memory.difficulties))),
      due: try object.required("due", Date.init(timestamp:)))
  }

  private static func text(_ text: String) -> String? {
    text.utf8.count <= Limits.fieldBytes ? text : nil
  }

  private static func within<Value>(_ range: ClosedRange<Value>) -> (Value) -> Value? {
    { range.contains($0) ? $0 : nil }
  }

  /// One or more different questions.
  private static func distinct(_ questions: [Question]) -> [Question]? {
    !questions.isEmpty && Set(questions).count == questions.count ? questions : nil
  }
}
