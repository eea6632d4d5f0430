import FoundationEssentials
import Study
import TestSupport
import Testing
import WordLists
import WordStore

@testable import Library

struct ImportTests {
  private let folder: TemporaryFolder
  private let library: Library

  init() throws {
    folder = try TemporaryFolder()
    library = try Library(path: folder.path("words.sqlite"), bundledDeck: nil)
  }

  @discardableResult
  private func load(
    _ text: String, as name: String = "list.csv", _ options: ImportOptions = .init()
  )
    throws -> ImportReport
  {
    try load(path: folder.write(name, text), options)
  }

  @discardableResult
  private func load(path: String, _ options: ImportOptions = .init()) throws -> ImportReport {
    try library.importLists([library.readList(at: path)], options: options)[0][0]
  }

  private func terms(in deck: String = "list") throws -> [Term] {
    try library.store.terms(in: library.deck(named: deck).key)
  }

  private func answer(at seconds: Double) -> Answer {
    let time = Date(timeIntervalSince1970: 1_800_000_000 + seconds)
    return Answer(
      question: .meaning, mode: .drill, rating: .good, time: time,
      day: library.calendar.day(of: time))
  }

  @Test func `a new version keeps ids and history, and takes the new order`() throws {
    try load("cum,with\ncum,when\nrex,king\naqua,watr\n")
    let before = try terms()
    try library.store.log(answer(at: 0), for: before[3].key)
    let report = try load("lēx,law\naqua,water\ncum,when\ncum,with\nrēx,king\n")
    let after = try terms()
    #expect(report.counts == "1 added, 2 updated, 2 unchanged")
    #expect(after.map(\.meaning) == ["law", "water", "when", "with", "king"])
    #expect(after.dropFirst().map(\.id) == [3, 1, 0, 2].map { before[$0].id })
    #expect(try library.store.answers(for: after[1].key) == [answer(at: 0)])
  }

  @Test func `words that have gone stay, and pruning only suspends them`() throws {
    try load("rēx,king\nlēx,law\n")
    try load("pāx,peace\n", as: "other.csv", .init(deck: "list"))
    #expect(try load("rēx,king\n").gone.map(\.latin) == ["lēx"])
    #expect(try terms().allSatisfy { !$0.isSuspended })
    try load("rēx,king\n", .init(prunes: true))
    #expect(try terms().map(\.isSuspended) == [false, true, false])
    #expect(try load("rēx,king\n").gone.isEmpty)
  }

  @Test func `a pruned word comes back with its row, unless the user suspended it`() throws {
    let whole = "rēx,king\nlēx,law\npāx,peace\n"
    try load(whole)
    try library.store.setSuspended(terms()[2].key, true)
    try load("rēx,king\n", .init(prunes: true))
    try library.edit(terms()[1], to: Wording(latin: "lēx", meaning: "statute"))
    try library.store.setSuspended(terms()[1].key, true)
    #expect(try load(whole).counts == "0 added, 3 unchanged, 1 no longer suspended")
    #expect(try terms().map(\.isSuspended) == [false, false, true])
  }

  @Test func `the user's edit outlasts one version after another`() throws {
    try load("aqua,watr\n")
    try library.edit(terms()[0], to: Wording(latin: "aqua, aquae", meaning: "H2O"))
    for version in ["aqua,water\n", "aqva,water\n", "aqva,sea\n"] { try load(version) }
    #expect(try terms().map(\.meaning) == ["H2O"])
  }

  @Test func `a second download says how to update the deck, and then does`() throws {
    try load("rēx,king\nlēx,law\naqua,watr\n")
    let next = "rēx,king\nlēx,law\naqua,water\n"
    let trial = try load(next, as: "list (1).csv", .init(isDryRun: true))
    #expect(trial.warnings.first?.contains("import with --deck \"list\"") == true)
    #expect(try load(next, as: "list (1).csv", .init(deck: "list")).updated.count == 1)
    #expect(try load(next).unchangedCount == 3)
  }

  @Test func `a copy is known for one even when all its Latin was corrected`() throws {
    try load("rex,king\nlex,law\npax,peace\n")
    let report = try load("rēx,king\nlēx,law\npāx,peace\n", as: "List copy 2.csv")
    #expect(report.warnings.first?.contains("import with --deck \"list\"") == true)
  }

  @Test func `a package of words that a deck has by id says how to update that deck`() throws {
    let path = Project.fixture("Anki/latin-modern.apkg")
    try load(path: path, .init(deck: "Mine"))
    #expect(try load(path: path).warnings.last?.contains("--deck \"Mine\"") == true)
  }

  @Test func `a deleted word stays out of its deck, and of no other`() throws {
    let text = "cum,with\ncum,when\nrēx,king\n"
    try load(text)
    try load("rēx,king\n", .init(deck: "other"))
    try library.edit(terms()[1], to: Wording(latin: "cum", meaning: "since"))
    try library.delete(terms()[1])
    let report = try load(text)
    #expect(try terms().map(\.meaning) == ["with", "king"])
    #expect(report.warnings.count == 1 && report.warnings[0].hasPrefix("You have deleted these"))
    #expect(try load(text, .init(deck: "other")).addedCount == 2)
  }

  @Test func `our table of several decks goes back into them, unless a deck is named`() throws {
    let records = [("A", "rēx"), ("B", "lēx"), ("A", "pāx")].map {
      TermRecord(deck: $0, wording: Wording(latin: $1, meaning: "a word"))
    }
    let path = try folder.write("all.csv", TableWriter.csv(of: records))
    try load(path: path)
    #expect(try library.store.decks().map(\.name) == ["A", "B"])
    #expect(try terms(in: "A").map(\.latin) == ["rēx", "pāx"])
    #expect(try load(path: path, .init(deck: "C")).addedCount == 3)
    #expect(
      try load(path: folder.write("one.csv", TableWriter.csv(of: [records[0]]))).deck == "one")
  }

  @Test func `numbered files with other words are other lists`() throws {
    try load("cum,with\nrēx,king\nlēx,law\n", as: "unit (1).csv", .init(deck: "list"))
    let report = try load("cum,when\npāx,peace\n", as: "unit (2).csv", .init(deck: "list"))
    #expect(report.addedCount == 2 && report.gone.isEmpty)
  }

  @Test func `an import that is broken off leaves nothing`() throws {
    let file = try library.readList(at: folder.write("list.csv", "rēx,king\n"))
    #expect(throws: CancellationError.self) {
      try library.importLists([file]) { _ in throw CancellationError() }
    }
    #expect(try library.store.decks().isEmpty)
  }

  @Test func `the deck imported into becomes the current one`() throws {
    try load("rēx,king\n", as: "a.csv")
    try load("lēx,law\n", as: "b.csv")
    #expect(try library.currentDeck()?.name == "b")
  }

  @Test func `our JSON restores decks, history and settings, and doubles nothing`() throws {
    let word = Wording(latin: "rēx", meaning: "king")
    let plan = Plan(filter: TermFilter(), questions: [.latin], day: answer(at: 0).day)
    let snapshot = Snapshot(
      decks: [DeckRecord(name: "A", plans: [plan]), DeckRecord(name: "Empty")],
      terms: [
        TermRecord(id: "x", deck: "A", wording: word, isSuspended: true, answers: [answer(at: 0)]),
        TermRecord(id: "y", deck: "A", wording: word),
      ], settings: ["new-per-day": "5"])
    let path = try folder.write("all.json", JSONArchive.bytes(of: snapshot))
    #expect(try load(path: path).counts == "2 added, 1 past answer")
    #expect(try load(path: path).counts == "0 added, 2 unchanged")
    #expect(try library.store.decks().map(\.name) == ["A", "Empty"])
    #expect(try terms(in: "A").map { "\($0.id) \($0.isSuspended)" } == ["x true", "y false"])
    #expect(try library.store.plans(of: library.deck(named: "A").key) == [plan])
    #expect(library.settings.newPerDay == 5)

    try load(path: path, .init(deck: "B"))
    #expect(try Set(terms(in: "B").map(\.id)).isDisjoint(with: ["x", "y"]))
    #expect(try load(path: path, .init(deck: "B")).counts == "0 added, 2 unchanged")
  }

  @Test func `the same Anki package twice doubles no term and no answer`() throws {
    let path = Project.fixture("Anki/latin-modern.apkg")
    let first = try load(path: path)
    let second = try load(path: path)
    #expect(first.answerCount > 0 && second.answerCount == 0)
    #expect(second.addedCount == 0 && second.unchangedCount == first.addedCount)
  }
}
