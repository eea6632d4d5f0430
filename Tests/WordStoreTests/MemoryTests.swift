import FoundationEssentials
import Latin
import Study
import TestSupport
import Testing

@testable import WordStore

struct MemoryTests {
  let folder: TemporaryFolder
  let store: WordStore
  let (a, b): (Deck.Key, Deck.Key)
  let king: Term.Key
  let noon = Date(timeIntervalSince1970: 1_800_014_400)

  /// Links every text that starts with `rex`.
  static func rules(version: String = "1", linking prefix: String = "rex") -> MemoryRules {
    MemoryRules(
      linker: .init(version: version) {
        $0.latin.hasPrefix(prefix) ? Link(WordID(rawValue: "rex"), partOfSpeech: .noun) : nil
      })
  }

  init() throws {
    folder = try TemporaryFolder()
    store = try WordStore(StoreFile(path: folder.path("words.sqlite")), rules: Self.rules())
    (a, b) = (try store.createDeck(named: "A").key, try store.createDeck(named: "B").key)
    king = try store.changeTerms(in: a) { try $0.insert(Wording(latin: "rex", meaning: "king")) }
  }

  private func add(_ latin: String) throws -> Term.Key {
    try store.changeTerms(in: b) { try $0.insert(Wording(latin: latin, meaning: "ruler")) }
  }

  @discardableResult
  private func review(_ term: Term.Key, _ rating: Rating, day: Double = 0) throws -> AnswerKey {
    let (time, scheduler) = (noon + day * 86_400, try store.scheduler())
    let card = try store.cardLog(CardKey(term, .meaning))
      .card(after: rating, at: time, by: scheduler)
    let answer = Answer(
      question: .meaning, mode: .review, rating: rating, time: time,
      day: scheduler.calendar.day(of: time), result: card?.schedule)
    return try store.log(answer, for: term)
  }

  private func phases(_ terms: Term.Key...) throws -> [Phase?] {
    try terms.map { try store.card(CardKey($0, .meaning))?.schedule.phase }
  }

  @Test func `terms of one word share a card, and each keeps its own answers`() throws {
    try review(king, .easy)
    let (ruler, other) = (try add("rex, regis"), try add("dux"))
    #expect(try phases(king, ruler, other) == [.review, .review, nil])
    let miss = try review(ruler, .again, day: 9)
    #expect(try phases(king, ruler) == [.relearning, .relearning])
    #expect(
      try [king, ruler].map { try store.answers(for: $0).map(\.rating) } == [[.easy], [.again]])
    try store.undo(miss, of: ruler)
    #expect(try phases(king, ruler) == [.review, .review])
    #expect(try store.answers(for: ruler).isEmpty)
  }

  @Test func `a deleted deck leaves its memory, and comes back whole`() throws {
    let ruler = try add("rex, regis")
    try review(king, .easy)
    let (term, tallies) = (try store.term(king), try store.tallies(in: a))
    try store.delete(a)
    try store.rebuildCaches()
    #expect(try store.decks().map(\.name) == ["B"])
    #expect(try store.term(king) == nil)
    #expect(try store.terms(linkedTo: WordID(rawValue: "rex")).map(\.key) == [ruler])
    #expect(try phases(ruler) == [.review])
    _ = try store.createDeck(named: "A")
    try store.revive(a, as: "Old A")
    #expect(try store.terms(in: a) == [term])
    #expect(try store.tallies(in: a) == tallies)
    #expect(try store.dueCounts(in: a, before: [.distantFuture]) == [1])
    #expect(try store.faults().isEmpty)
  }

  @Test func `a record with a deleted term's id is that term again`() throws {
    try review(king, .easy)
    let id = try store.term(king)?.id
    try store.changeTerms(in: a) { try $0.delete(king) }
    let records = [("dux", nil), ("rex!", id), ("lex", nil)].map {
      TermRecord(id: $1, wording: Wording(latin: $0, meaning: "word"))
    }
    let keys = try store.changeTerms(in: b) { try $0.insert(records[...]) }
    #expect(try store.terms(in: b).map(\.latin) == ["dux", "rex!", "lex"])
    #expect(try store.terms(in: b).map(\.key) == keys)
    #expect(keys[1] == king)
    #expect(try store.tallies(in: b).values.map(\.answers) == [1])
  }

  @Test func `a term that is edited into another word takes its answers along`() throws {
    let ruler = try add("rex, regis")
    try review(ruler, .easy)
    var term = try #require(try store.term(ruler))
    term.wording.latin = "dux"
    try store.changeTerms(in: b) { try $0.update(term) }
    #expect(try phases(king, ruler) == [nil, .review])
  }

  @Test func `a new lexicon links again and joins the logs`() throws {
    let leader = try add("dux")
    try review(leader, .again)
    try review(king, .easy, day: 1)
    let alone = try #require(try store.cards(of: king).first)
    let relinked = try WordStore(store.file, rules: Self.rules(version: "2", linking: ""))
    let joined = try #require(try relinked.cards(of: king).first)
    #expect(try relinked.cards(of: leader) == [joined])
    #expect(joined.schedule.memory.stability < alone.schedule.memory.stability)
    #expect(try relinked.activeTerms(in: b, TermFilter(partOfSpeech: .noun)) == [leader])
  }

  @Test func `a reset makes a word new in every deck and keeps its answers`() throws {
    let ruler = try add("rex, regis")
    try review(king, .easy)
    #expect(try store.reset([ruler, king], at: noon) == 1)
    #expect(try phases(king, ruler) == [nil, nil])
    try review(king, .good)
    #expect(try phases(king, ruler) == [.learning, .learning])
    #expect(try store.answers(for: king).count == 2)
  }

  @Test func `a card from elsewhere outlasts a rebuild, and an older one does not replace it`()
    throws
  {
    func card(stability: Double, day: Double) -> Card {
      let schedule = Schedule(
        phase: .review, memory: Memory(stability: stability, difficulty: 5), due: noon + 99 * 86_400
      )
      return Card(
        question: .latin, schedule: schedule, lastReview: noon + day * 86_400,
        lastReviewDay: StudyCalendar().day(of: noon + day * 86_400))
    }
    try store.adopt([], [card(stability: 50, day: 5)], for: king)
    try store.adopt([], [card(stability: 20, day: 1)], for: king)
    try store.rebuildCaches()
    #expect(try store.cards(of: king) == [card(stability: 50, day: 5)])
  }

  @Test(arguments: [3650.0, -3650])
  func `an answer by a wrong clock counts as if given with the one before it`(error: Double) throws
  {
    let control = try add("dux")
    for (term, day) in [(king, error), (control, 0)] {
      try review(term, .easy)
      try review(term, .good, day: day)
      try review(term, .good, day: 10)
    }
    let cards = try [king, control].flatMap(store.cards)
    #expect(cards[0].schedule.memory == cards[1].schedule.memory)
    #expect(cards[0].lastReview == noon + 10 * 86_400)
  }
}
