import FoundationEssentials
import Library
import Study
import TestSupport
import Testing
import WordStore

@testable import Tabella

extension Library {
  /// Gives every term of the current deck eight reviews, of which every other one is a miss.
  func logForgetfulReviews() throws {
    try store.write {
      for term in try terms(of: deck(named: nil), TermFilter()) {
        for number in 0..<8 {
          let time = now - Double(24 - 3 * number) * 86_400
          let answer = Answer(
            question: .meaning, mode: .review, rating: number % 2 == 0 ? .good : .again, time: time,
            day: calendar.day(of: time), priorPhase: number == 0 ? nil : .review)
          try store.log(answer, for: term)
        }
      }
    }
  }
}

struct FitCommandTests {
  static let words = (0..<60).map { Wording(latin: "glurum \($0)", meaning: "word \($0)") }

  func library(of program: TestProgram) throws -> Library {
    try Library(
      path: program.storePath, clock: Clock(now: { [clock = program.clock] in clock.now }))
  }

  func firstCard(in program: TestProgram) throws -> Card? {
    let library = try library(of: program)
    return try library.store.cards(of: library.terms(of: library.deck(named: "T"), TermFilter())[0])
      .first
  }

  @Test func `without a history nothing is adopted`() throws {
    let program = try TestProgram()
    #expect(program.run("fit").output.hasPrefix("There are too few reviews"))
    #expect(
      program.run("fit", "--json").output.hasPrefix(
        #"{"adopted":false,"better":false,"parameters":[0.212,"#))
  }

  @Test func `a fit is offered, adopted once, exported, and can be given up`() throws {
    let program = try TestProgram(words: Self.words)
    try library(of: program).logForgetfulReviews()
    #expect(program.run("review", "--deck", "T").errors.contains("tabella fit"))
    #expect(program.run("fit", "--dry-run").output.hasPrefix("In 420 reviews you recalled"))
    #expect(try library(of: program).settings.parameters == .standard)

    #expect(program.run("fit", "--json").output.hasPrefix(#"{"adopted":true"#))
    #expect(program.run("fit").output.hasSuffix("so nothing changes.\n"))
    #expect(!program.run("review", "--deck", "T").errors.contains("tabella fit"))
    let fitted = try library(of: program).settings.parameters
    #expect(try library(of: program).scheduler.parameters != .standard)

    let other = try TestProgram()
    program.run("export", "-o", other.folder.path("all.json"))
    other.run("import", other.folder.path("all.json"))
    #expect(try library(of: other).settings.parameters == fitted)
    #expect(try firstCard(in: other) == firstCard(in: program))
    other.run("fit", "--standard")
    #expect(try library(of: other).settings.parameters == .standard)
  }

  @Test func `new parameters revise what is thought of a card's memory, but not its due date`()
    throws
  {
    let program = try TestProgram(words: Array(Self.words.prefix(1)))
    program.run("review", input: "\n4\n")
    let before = try #require(try firstCard(in: program)).schedule
    var values = Parameters.standard.values
    values[3] = 30
    try library(of: program).adopt(
      #require(Parameters(values.map(\.description).joined(separator: ","))))
    let after = try #require(try firstCard(in: program)).schedule
    #expect((after.due, after.memory.stability) == (before.due, 30))
  }
}
