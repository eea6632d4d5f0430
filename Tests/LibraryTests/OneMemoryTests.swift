import Latin
import Passages
import Study
import TestSupport
import Testing
import WordStore

@testable import Library

/// Two decks that share rēx and aqua.
struct OneMemoryTests {
  let folder: TemporaryFolder
  let clock = TestClock()
  let library: Library
  let (a, b): (Deck, Deck)

  init() throws {
    folder = try TemporaryFolder()
    library = try Library(
      path: folder.path("words.sqlite"), clock: Clock(now: { [clock] in clock.now }),
      bundledDeck: nil)
    (a, b) = (try library.findOrCreateDeck(named: "A"), try library.findOrCreateDeck(named: "B"))
    for (deck, words) in [(a, ["rēx", "aqua", "via"]), (b, ["rēx", "aqua", "dux"])] {
      for word in words { try library.add(Wording(latin: word, meaning: deck.name), to: deck.key) }
    }
  }

  /// What a whole review asks, as `rēx A meaning`.
  @discardableResult
  private func review(
    _ deck: Deck, all: Bool = false, _ questions: [Question]? = nil, rating: Rating = .easy
  ) throws -> [String] {
    let session = try ReviewSession(
      ReviewRequest(deck: deck.key, takesAllDecks: all, questions: questions), in: library)
    var asked: [String] = []
    while let exercise = session.current {
      asked.append("\(exercise.term.latin) \(exercise.term.meaning) \(exercise.question)")
      try session.answer(rating)
    }
    return asked
  }

  private func term(_ index: Int, in deck: Deck) throws -> Term {
    try #require(try library.store.term(at: index, in: deck.key))
  }

  @Test func `a word is new once, and due once in all decks, as it was last shown`() throws {
    try review(b)
    #expect(try review(a) == ["via A meaning"])
    clock.advance(days: 30)
    #expect(try library.forecast(in: nil)[0] == 4)
    #expect(try library.agenda()?.workload.due == 4)
    #expect(
      try review(a, all: true).sorted() == [
        "aqua B meaning", "dux B meaning", "rēx B meaning", "via A meaning",
      ])
  }

  @Test func `a suspended word does not come back by way of another deck`() throws {
    try review(b)
    try library.store.setSuspended(term(0, in: b).key, true)
    try library.store.setSuspended(term(1, in: a).key, true)
    clock.advance(days: 30)
    #expect(try review(b, all: true).sorted() == ["aqua B meaning", "dux B meaning"])
  }

  @Test func `a word is asked one way a day, in whatever deck`() throws {
    try library.change(.newPerDay, to: "2")
    let both = [Question.meaning, .latin]
    #expect(try review(a, both) == ["rēx A meaning", "aqua A meaning"])
    #expect(try review(a, both).isEmpty)
    #expect(try review(b, [.latin]) == ["dux B latin"])
    clock.advance(days: 1)
    #expect(try review(a, both) == ["via A meaning", "rēx A latin", "aqua A latin"])
    clock.advance(days: 60)
    let asked = try review(a, both).map { $0.prefix(3) }
    #expect(asked.sorted() == ["aqu", "rēx", "via"])
  }

  @Test func `words that are marked as known are taught only for a quiz`() throws {
    try library.store.setKnown(true, words: [WordID(rawValue: "rex")])
    try library.store.setKnown(true, headwords: [library.entry("aqua").lemmaKey])
    #expect(try review(a) == ["via A meaning"])
    try library.adopt(Plan(filter: TermFilter(), questions: [.meaning], day: library.today), for: b)
    #expect(try review(a, all: true).count == 3)
  }

  @Test func `homographs are known apart, also after an export`() throws {
    let test = try TestLibrary([
      Wording(latin: "liber, librī, m.", meaning: "book", lesson: "1"),
      Wording(latin: "līber, lībera, līberum", meaning: "free", lesson: "2"),
    ])
    try test.library.setKnown(true, in: test.deck, TermFilter(lessons: .written("1")))
    let bytes = try test.library.export(ExportRequest(format: .json)).bytes
    let other = try Library(path: folder.path("other.sqlite"), bundledDeck: nil)
    _ = try other.importLists([other.readList(at: folder.write("all.json", bytes))])
    for library in [test.library, other] {
      #expect(
        try Reading(Passage("librum liberam"), in: library).words.map(\.isKnown) == [true, false])
      #expect(try library.markedHeadwords() == ["liber"])
    }
    #expect(try other.setKnown(false, wordsOf: "liber\tfree").changed == 0)
    #expect(try other.setKnown(false, wordsOf: "liber\tbook").changed == 1)
  }

  @Test func `a card that keeps lapsing is hard and weakens its word, until it is suspended`()
    throws
  {
    try review(a, [.latin])
    let request = ReviewRequest(deck: a.key, questions: [.meaning], count: 1)
    var hard = TermFilter()
    hard.isHard = true
    for _ in 0...CardStanding.lapsesOfAHardCard {
      #expect(try library.store.terms(in: b.key, hard).isEmpty)
      clock.advance(days: 1)
      try ReviewSession(request, in: library).answer(.again)
    }
    func learnt() throws -> [Int] {
      try library.statistics(of: a, TermFilter()).lessons.map(\.mastery.learnt)
    }
    #expect(try library.store.terms(in: b.key, hard).map(\.latin) == ["rēx"])
    #expect(try library.history(of: term(0, in: b)).answers.count == 6)
    #expect(try learnt() == [2])
    let session = try ReviewSession(request, in: library)
    try session.answer(.again)
    #expect(try session.missedHardWords().map(\.latin) == ["rēx"])
    try library.setSuspended(.meaning, of: term(0, in: b), true)
    try session.refresh()
    #expect(session.current == nil)
    #expect(try learnt() == [3])
    #expect(try library.store.terms(in: b.key, hard).isEmpty)
    #expect(try library.workload(of: ReviewRequest(deck: b.key)).learning == 0)
    try library.setSuspended(.meaning, of: term(0, in: a), false)
    #expect(try library.workload(of: ReviewRequest(deck: b.key)).learning == 1)
  }

  @Test func `a history that is imported into a second deck counts once`() throws {
    for _ in 1...3 {
      try review(a)
      clock.advance(days: 400)
    }
    let key = try term(2, in: a).key
    let cards = try library.store.cards(of: key)
    let bytes = try library.export(ExportRequest(format: .json, deck: a)).bytes
    _ = try library.importLists(
      [library.readList(at: folder.write("a.json", bytes))], options: ImportOptions(deck: "Copy"))
    #expect(try library.store.answers(for: term(2, in: library.deck(named: "Copy")).key).count == 3)
    #expect(try library.store.cards(of: key) == cards)
  }

  @Test func `shared cards and resets come through an export`() throws {
    try review(a, rating: .good)
    clock.advance(days: 30)
    try review(b)
    #expect(try library.reset([term(2, in: a).key]) == 1)
    let export = ExportRequest(format: .json)
    let bytes = try library.export(export).bytes
    let other = try Library(
      path: folder.path("other.sqlite"), bundledDeck: nil)
    for _ in 1...2 {
      _ = try other.importLists([other.readList(at: folder.write("all.json", bytes))])
      try other.rebuildCaches()
      let again = String(decoding: try other.export(export).bytes, as: UTF8.self)
      #expect(again == String(decoding: bytes, as: UTF8.self))
    }
  }
}
