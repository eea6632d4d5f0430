import FoundationEssentials
import Study
import WordLists

extension Snapshot {
  /// A little of everything that an export must carry, with text that is hard to write out.
  static var sample: Snapshot {
    let words: [Wording] = [
      Wording(
        latin: "rēx, rēgis, m.", meaning: "king", lesson: "1", partOfSpeech: .noun,
        note: "compare rēgīna\nand regal", tags: ["royal", "decl::3"]),
      Wording(latin: "-que", meaning: "and", lesson: "1", partOfSpeech: .conjunction),
      Wording(latin: "ab", meaning: "+ abl.: from; by", lesson: "IX", partOfSpeech: .preposition),
      Wording(latin: "summa, summae, f.", meaning: "=SUM(A1)", lesson: "IX", partOfSpeech: .noun),
      Wording(
        latin: "inquit", meaning: #"says, "quoth" <b>he</b> & she \ [sound:a.wav]"#, lesson: "IX",
        partOfSpeech: .verb, note: "'=already guarded"),
    ]
    var terms = words.enumerated().map { TermRecord(id: "id\($0)", deck: "Latin", wording: $1) }
    terms[0].review(.meaning, [(0, .good), (600, .good), (3 * 86_400, .easy)])
    terms[0].review(.latin, [(5 * 86_400, .easy), (15 * 86_400, .again)])
    terms[1].review(.meaning, [(30, .good)])
    terms[1].isSuspended = true
    terms[3].review(.parts, [(90, .again)])
    let time = Date(milliseconds: 1_799_100_000_123)
    terms[2].answers = [
      Answer(
        question: .meaning, mode: .drill, rating: .again, time: time,
        day: StudyCalendar().day(of: time))
    ]
    return Snapshot(terms: terms)
  }
}

extension TermRecord {
  fileprivate mutating func review(_ question: Question, _ ratings: [(second: Int, Rating)]) {
    let scheduler = Scheduler(calendar: StudyCalendar())
    var generator = SeededGenerator(seed: 1)
    var card: Card?
    for (second, rating) in ratings {
      let time = Date(milliseconds: (1_799_056_800 + second) * 1000)
      let next = scheduler.review(card, of: question, rating: rating, at: time, using: &generator)
      self.answers.append(
        Answer(
          question: question, mode: .review, rating: rating, time: time, day: next.lastReviewDay,
          priorPhase: card?.schedule.phase, result: next.schedule))
      card = next
    }
    self.cards += card.map { [$0] } ?? []
  }
}

extension Snapshot {
  func ankiPackage(asking questions: Set<Question>? = nil) throws -> [UInt8] {
    let subdecks = Subdecks(of: Array(Set(terms.compactMap(\.wording.lesson))))
    let notes = terms.map {
      AnkiNote($0, asking: questions ?? AnkiNote.studiedQuestions(of: $0), subdecks: subdecks)
    }
    return try AnkiWriter.package(
      of: notes, scheduler: Scheduler(retention: 0.85, calendar: StudyCalendar()),
      now: Date(milliseconds: 1_800_000_000_000))
  }
}
