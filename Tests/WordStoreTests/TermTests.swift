import FoundationEssentials
import Study
import Testing

@testable import WordStore

struct TermTests {
  let test: TestStore
  var store: WordStore { test.store }

  init() throws {
    test = try TestStore([
      Wording(latin: "urbs, urbis, f.", meaning: "city", lesson: "10", tags: ["place"]),
      Wording(latin: "rēs pūblica", meaning: "state"),
      Wording(
        latin: "rēs, reī, f.", meaning: "thing", lesson: "2", partOfSpeech: .noun, note: "'); --"),
      Wording(latin: "-que", meaning: "and", lesson: "2"),
      Wording(latin: "Via", meaning: "road, a thing to walk on", lesson: "I"),
    ])
  }

  @Test func `cards run in lesson order, then in file order`() throws {
    let expected = ["Via", "rēs, reī, f.", "-que", "urbs, urbis, f.", "rēs pūblica"]
    #expect(try test.latin() == expected)
    #expect(
      try (-1...5).map { try store.term(at: $0, in: test.deck)?.latin } == [nil] + expected + [nil])
    #expect(try store.place(of: test.keys[3]) == Place(index: 2, lesson: 1..<3))
  }

  @Test func `the alphabet ignores case, macrons and hyphens, and takes v for u`() throws {
    let initials = try store.initials(in: test.deck)
    #expect(initials.map { "\($0.initial.title)\($0.count)" } == ["Q1", "R2", "U2"])
    let terms = try initials.flatMap {
      try store.terms(under: $0.initial, in: test.deck, rows: 0..<9)
    }
    #expect(
      terms.map(\.latin) == ["-que", "rēs, reī, f.", "rēs pūblica", "Via", "urbs, urbis, f."])
    #expect(try terms.map { try store.alphabeticalPlace(of: $0).row } == [0, 0, 1, 0, 1])
  }

  @Test(arguments: [
    ("VRBIS", 1), ("re_s", 2), ("res, thing", 1), ("%", 0), ("*", 0), ("r?s", 0), ("[r]", 0),
    ("_", 0), ("'", 0),
  ])
  func `a search takes its text literally`(text: String, count: Int) throws {
    #expect(try test.latin(matching: text).count == count)
  }

  @Test func `a search in steps finds each term once`() throws {
    var found: [Term.Key] = []
    var cursor: SearchCursor? = .start
    let query = try #require(Query("r"))
    while let start = cursor {
      cursor = try store.search(test.deck, for: query, from: start, length: 1) { key, _ in
        found.append(key)
      }
    }
    #expect(found == [2, 1, 4, 0].map { test.keys[$0] })
  }

  @Test func `lessons follow their terms`() throws {
    var city = try #require(try store.term(test.keys[0]))
    city.wording.lesson = "2"
    try store.changeTerms(in: test.deck) { writer in
      try writer.update(city)
      try writer.delete(test.keys[4])
    }
    let lessons = try store.lessons(in: test.deck)
    #expect(lessons.map(\.lesson) == ["2", nil])
    #expect(lessons.map(\.termCount) == [3, 1])
    #expect(try store.term(city.key) == city)
  }

  @Test(arguments: [123, 1234])
  func `many terms at once keep their order, and the letters follow every change`(count: Int) throws
  {
    let records = (0..<count).map {
      TermRecord(wording: Wording(latin: "zōna \($0)", meaning: "belt"))
    }
    var city = try #require(try store.term(test.keys[0]))
    city.wording.latin = "cīvitās"
    let keys = try store.changeTerms(in: test.deck) { writer in
      try writer.update(city)
      try writer.delete(test.keys[3])
      return try writer.insert(records[...])
    }
    #expect(try keys.map { try store.term($0)?.wording } == records.map(\.wording))
    let initials = try store.initials(in: test.deck)
    #expect(initials.map { "\($0.initial.title)\($0.count)" } == ["C1", "R2", "U1", "Z\(count)"])
    #expect(
      try ["urbs", "civitas", "zona"].map { try test.latin(matching: $0).count } == [0, 1, count])
    try store.rebuildCaches()
    #expect(try store.initials(in: test.deck).map(\.count) == initials.map(\.count))
    try store.delete(test.deck)
    #expect(try store.database.int("SELECT count(*) FROM spelling") == 0)
  }

  @Test func `totals follow the log, and equal a rebuild`() throws {
    let day = StudyDay(rawValue: 20_000)
    let answers = [Rating.again, .good, .again].map {
      Answer(
        question: .meaning, mode: .review, rating: $0, time: .now, day: day, priorPhase: .review)
    }
    for key in test.keys.prefix(2) { try store.adopt(answers, [], for: key) }
    try store.undo(store.log(answers[0], for: test.keys[2]), of: test.keys[2])
    try store.changeTerms(in: test.deck) { try $0.delete(test.keys[1]) }
    for _ in 1...2 {
      #expect(
        try store.tallies(in: nil) == [day: Tally(answers: 3, passes: 1, tests: 3, testsPassed: 1)])
      #expect(try store.mostMissed(in: test.deck, limit: 9).map(\.misses) == [2])
      try store.rebuildCaches()
    }
    try store.delete(test.deck)
    #expect(try store.tallies(in: nil).isEmpty)
    #expect(try store.faults().isEmpty)
  }

  @Test(arguments: [nil, LessonFilter.written("1-3"), .named(["2", ""])])
  func `a plan comes back as it was made`(lessons: LessonFilter?) throws {
    let filter = TermFilter(lessons: lessons, tag: "place", partOfSpeech: .noun)
    let plan = Plan(filter: filter, questions: [.latin, .parts], day: StudyDay(rawValue: 1))
    try store.setPlan(plan, of: test.deck)
    #expect(try store.plans(of: test.deck) == [plan])
  }

  @Test func `fresh ids count up in base 36`() throws {
    var ids = FreshIDs()
    let numbers = try (0..<3000).map { _ in try #require(UInt64(ids.next(), radix: 36)) }
    #expect(numbers == Array(numbers[0]..<numbers[0] + 3000))
  }
}
