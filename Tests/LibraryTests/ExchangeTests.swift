import FoundationEssentials
import Study
import TestSupport
import Testing
import WordLists
import WordStore

@testable import Library

struct ExchangeTests {
  private static let king = Wording(latin: "rēx, rēgis, m.", meaning: "king", lesson: "1")

  private func importAnki(_ name: String, into test: TestLibrary) throws {
    let file = try test.library.readList(at: Project.fixture("Anki/\(name)"))
    _ = try test.library.importLists([file], options: ImportOptions(deck: "T"))
  }

  @Test func `a later package brings a set due date and a reset, and an earlier one nothing`()
    throws
  {
    let test = try TestLibrary([])
    func waits() throws -> [Int?] {
      try test.store.terms(in: test.deck.key).prefix(3).map { term in
        try test.store.cards(of: term.key).first.map {
          test.library.calendar.day(of: $0.schedule.due) - $0.lastReviewDay
        }
      }
    }
    try importAnki("setdue-1.apkg", into: test)
    #expect(try waits() == [60, 7, 8])
    for name in ["setdue-2.apkg", "setdue-2.apkg", "setdue-1.apkg"] {
      try importAnki(name, into: test)
      #expect(try waits() == [0, nil, 0])
    }
  }

  @Test func `only a change of its text or lesson dates a term`() throws {
    let test = try TestLibrary([Self.king])
    var term = try #require(try test.store.term(test.keys[0]))
    try test.library.edit(term, to: Self.king, isSuspended: true)
    try test.library.delete(term)
    try test.store.changeTerms(in: test.deck.key) { try $0.revive(term.key) }
    #expect(try test.store.timesOfChange().isEmpty)

    term.wording.meaning = "ruler"
    try test.store.changeTerms(in: test.deck.key) { try $0.update(term) }
    let first = try #require(try test.store.timesOfChange()[term.key])
    term.wording.lesson = "2"
    try test.store.changeTerms(in: test.deck.key) { try $0.update(term) }
    let second = try #require(try test.store.timesOfChange()[term.key])
    #expect(second.milliseconds >= first.milliseconds + 1000)
  }

  @Test func `the time of change goes along in JSON`() throws {
    let (test, other) = (try TestLibrary([Self.king]), try TestLibrary([]))
    let time = test.library.now
    try test.store.setTimeOfChange(time, of: test.keys[0])
    let path = try test.folder.write("t.json", test.library.export(.init(format: .json)).bytes)
    _ = try other.library.importLists([other.library.readList(at: path)])
    #expect(try Array(other.store.timesOfChange().values) == [time])
  }

  @Test(arguments: [
    (["1", "2", "Review"], true), (["Chapter I", "Chapter II"], true), (["Nouns", "Verbs"], false),
    (["Wheelock: Ch 1", "Wheelock: Ch 2", "LLPSI: Ch 1"], false),
  ])
  func `lessons are a course when they are one numbered series`(names: [String], isCourse: Bool) {
    #expect(Lesson.formCourse(names.map { Lesson($0) }) == isCourse)
  }
}
