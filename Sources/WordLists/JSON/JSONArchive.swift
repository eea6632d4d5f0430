import Latin
import Study

/// Tabella's own format: terms with their whole history, and all else that a restore needs.
package enum JSONArchive {
  static let format = 1

  /// The snapshot as JSON, with a line for each term.
  package static func bytes(of snapshot: Snapshot) -> [UInt8] {
    let settings = snapshot.settings.sorted { $0.key < $1.key }.map { ($0.key, JSON($0.value)) }
    let known = snapshot.knownByWord.sorted { $0.key < $1.key }.map { ($0.rawValue, JSON($1)) }
    let opening = """
      {"format":\(format),
      "settings":\(JSON.object(settings).text),
      "texts":\(JSON.array(snapshot.texts.map(json)).text),
      "corrected_readings":\(JSON.array(snapshot.correctedReadings.map(json)).text),
      "decks":\(JSON.array(snapshot.decks.map(json)).text),
      "known_words":\(JSON(snapshot.knownWords).text),
      "known_by_word":\(JSON.object(known).text),
      "terms":[
      """
    var bytes = Array(opening.utf8)
    for (index, term) in snapshot.terms.enumerated() {
      bytes += (index == 0 ? "\n" : ",\n").utf8
      json(of: term).write(to: &bytes)
    }
    bytes += "\n]}\n".utf8
    return bytes
  }

  private static func json(of deck: DeckRecord) -> JSON {
    [
      "id": JSON(deck.id), "name": .string(deck.name), "course": deck.course.map(json) ?? .null,
      "plan": deck.plans.first(where: \.name.isEmpty).map(json) ?? .null,
      "named_plans": .array(deck.plans.filter { !$0.name.isEmpty }.map(json)),
      "bundled": .bool(deck.isBundled),
      "deleted": JSON(deck.deletedIDs),
    ]
  }

  private static func json(of course: Course) -> JSON {
    [
      "lesson_reached": JSON(course.lessonReached), "ask": JSON(course.questions.map(\.rawValue)),
      "typed": .bool(course.answering == .typed), "choose": .bool(course.answering == .chosen),
    ]
  }

  /// Lessons are a string as the user wrote it (`1-3`), or an array of exact names.
  private static func json(of plan: Plan) -> JSON {
    let lessons: JSON =
      switch plan.filter.lessons {
      case .written(let text): .string(text)
      case .named(let names): JSON(names)
      case nil: .null
      }
    return [
      "name": .string(plan.name), "by": .string(plan.day.description),
      "ask": JSON(plan.questions.map(\.rawValue)),
      "lessons": lessons, "tag": JSON(plan.filter.tag),
      "pos": JSON(plan.filter.partOfSpeech?.rawValue),
    ]
  }

  private static func json(of term: TermRecord) -> JSON {
    let beforeEdit: JSON? = term.origin.beforeEdit.map {
      ["latin": .string($0.latin), "meaning": .string($0.meaning)]
    }
    let history: [JSON.Member] = [
      ("suspended", .bool(term.isSuspended)), ("pruned", .bool(term.origin.isPruned)),
      ("suspended_asks", JSON(term.suspendedQuestions.map(\.rawValue).sorted())),
      ("accepted", .array(term.accepted.map(json))),
      ("word", JSON(term.link?.word.rawValue)),
      ("changed", JSON(term.changed?.timestamp)),
      ("file", JSON(term.origin.file)), ("before_edit", beforeEdit ?? .null),
      ("answers", .array(term.answers.map(json))), ("cards", .array(term.cards.map(json))),
    ]
    return .object(JSON.members(of: term.wording, id: term.id, deck: term.deck) + history)
  }

  private static func json(of answer: Answer) -> JSON {
    [
      "time": .string(answer.time.timestamp), "mode": .string(answer.mode.rawValue),
      "ask": .string(answer.question.rawValue), "rating": .integer(answer.rating.rawValue),
      "day": .string(answer.day.description), "prior_phase": JSON(answer.priorPhase?.rawValue),
      "result": answer.result.map { .object(members(of: $0)) } ?? .null,
      "mistaken_for": JSON(answer.mistakenFor),
    ]
  }

  private static func json(of answer: AcceptedAnswer) -> JSON {
    [
      "ask": .string(answer.question.rawValue), "cue": .string(answer.cue),
      "text": .string(answer.text),
    ]
  }

  private static func json(of card: Card) -> JSON {
    let own: [JSON.Member] = [
      ("ask", .string(card.question.rawValue)), ("last_review", .string(card.lastReview.timestamp)),
      ("last_review_day", .string(card.lastReviewDay.description)),
    ]
    return .object(own + members(of: card.schedule))
  }

  private static func members(of schedule: Schedule) -> [JSON.Member] {
    [
      ("due", .string(schedule.due.timestamp)), ("stability", .number(schedule.memory.stability)),
      ("difficulty", .number(schedule.memory.difficulty)),
      ("phase", .string(schedule.phase.rawValue)), ("step", .integer(schedule.step)),
    ]
  }
}
