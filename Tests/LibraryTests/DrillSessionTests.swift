import Library
import Study
import Testing
import WordStore

struct DrillSessionTests {
  let test: TestLibrary
  let session: DrillSession

  init() throws {
    test = try TestLibrary(count: 4)
    session = try DrillSession(of: test.keys, seed: 1, in: test.library)
  }

  @Test func `a resumed drill goes on, and undoes back to its first card`() throws {
    let first = session.current?.term
    try session.answer(.again)
    try session.suspend()
    try session.answer(.good)
    let id = try #require(session.id)
    let resumed = try #require(try DrillSession(resuming: id, in: test.library))
    #expect(resumed.current?.term == session.current?.term)
    #expect(try test.answers.count == 2)
    #expect(try test.cards.isEmpty)
    while resumed.canUndo { try resumed.undo() }
    #expect(resumed.current?.term == first)
    #expect(try test.answers.isEmpty)
    #expect(try test.store.activeTerms(in: test.deck.key, TermFilter()) == test.keys)
  }

  @Test func `overruling replaces the answer`() throws {
    #expect(try session.submit("nonsense")?.result == .wrong)
    try session.overrule(as: .good)
    #expect(try test.answers.map(\.rating) == [.good])
    #expect((session.drill.cleared, session.drill.missed) == (1, []))
  }

  @Test func `a term deleted meanwhile is passed over`() throws {
    let term = try #require(session.current?.term)
    try test.library.delete(term)
    try session.answer(.good)
    #expect(session.current != nil && session.current?.term != term)
    #expect((session.drill.total, session.canUndo) == (3, false))
  }

  @Test func `a change that fails leaves the drill where it was`() throws {
    struct Interruption: Error {}
    let first = session.current?.term
    #expect(throws: Interruption.self) {
      try session.atomically {
        try session.answer(.good)
        throw Interruption()
      }
    }
    #expect(session.current?.term == first)
    #expect(try test.answers.isEmpty)
  }

  @Test func `missed words lead the next review, whatever the limit, and only once`() throws {
    try test.library.change(.newPerDay, to: "0")
    try session.answer(.again)
    try session.putMissedTermsFirstInLine()
    #expect(try test.finishReview().map(\.term) == session.drill.missed)
    #expect(try test.finishReview().isEmpty)
  }

  @Test func `words without principal parts are not asked for them`() throws {
    #expect(throws: LibraryError.nothingToAsk(.parts)) {
      try DrillSession(of: test.keys, asking: .parts, in: test.library)
    }
  }

  @Test func `overruling the answer to a deleted term marks no other`() throws {
    for session: any Session in [session, try test.review()] {
      let term = try #require(session.current?.term)
      try session.answer(.again)
      try test.library.delete(term)
      try session.overrule(as: .good)
      #expect(try test.answers.isEmpty)
    }
  }

  @Test func `an answer of any length is marked`() throws {
    let long = (0..<2000).map { "w\($0)" }.joined(separator: " ")
    #expect(try session.submit(long)?.result == .wrong)
  }

  @Test func `a selection that is all suspended says so`() throws {
    while session.current != nil { try session.suspend() }
    #expect(throws: LibraryError.allSuspended(deck: "T")) {
      try test.library.terms(of: test.deck, TermFilter())
    }
  }
}
