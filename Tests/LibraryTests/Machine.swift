import FoundationEssentials
import Study
import Sync
import TestSupport
import Testing

@testable import Library
@testable import WordStore

/// One of a user's machines: a store, a clock, and its own copy of the shared folder.
struct Machine {
  let home: TemporaryFolder
  let folder: TemporaryFolder
  let clock: TestClock
  let library: Library

  var store: WordStore { library.store }

  init(
    sharing folder: TemporaryFolder? = nil, copying other: Machine? = nil,
    bundledDeck: BundledDeck? = nil
  ) throws {
    let clock = TestClock()
    self.clock = clock
    home = try TemporaryFolder()
    self.folder = try folder ?? TemporaryFolder()
    try other?.store.file.copy(to: StoreFile(path: home.path("words.sqlite")))
    library = try Library(
      path: home.path("words.sqlite"), clock: Clock(now: { clock.now }), bundledDeck: bundledDeck)
  }

  @discardableResult
  func sync() throws -> SyncReport { try library.sync(with: folder.path) }

  /// Imports lines of "latin;meaning".
  func load(_ lines: [String], into deck: String = "T") throws {
    let path = try home.write("list.csv", (["latin;meaning"] + lines).joined(separator: "\n"))
    _ = try library.importLists([library.readList(at: path)], options: ImportOptions(deck: deck))
  }

  /// Imports the JSON export of another machine's whole store.
  func load(exportOf other: Machine) throws {
    let path = try home.write("all.json", other.library.export(ExportRequest(format: .json)).bytes)
    _ = try library.importLists([library.readList(at: path)])
  }

  func undo() throws {
    try library.undo(try #require(try store.lastChange()))
  }

  /// Each deck's name, with its number of terms.
  var decks: [String] {
    get throws { try store.decks().map { "\($0.name) \($0.termCount)" } }
  }

  var terms: [Term] {
    get throws { try store.decks().flatMap { try store.terms(in: $0.key) } }
  }

  func term(_ latin: String) throws -> Term {
    guard let term = try terms.first(where: { $0.latin == latin }) else {
      throw LibraryError.blank(field: latin)
    }
    return term
  }

  func edit(_ term: Term, _ change: (inout Wording) -> Void) throws {
    var wording = term.wording
    change(&wording)
    try library.edit(term, to: wording)
  }

  @discardableResult
  func review(_ term: Term, _ rating: Rating) throws -> AnswerKey {
    clock.advance(seconds: 1)
    let card = try store.cardLog(CardKey(term.key, .meaning)).card(
      after: rating, at: library.now, by: library.scheduler)
    let answer = Answer(
      question: .meaning, mode: .review, rating: rating, time: library.now, day: library.today,
      result: card?.schedule)
    return try store.log(answer, for: term.key)
  }

  /// All that the user made, with the cards and the totals that follow from it, a line for each.
  var contents: [String] {
    get throws {
      let queries = [
        "SELECT name, uid FROM deck WHERE hidden_name IS NULL ORDER BY uid",
        """
        SELECT term.uid, deck.uid, lesson.name, latin, meaning, note, tags, suspended, suspended_asks, listed_latin
        FROM term JOIN lesson ON lesson.id = term.lesson JOIN deck ON deck.id = lesson.deck
        WHERE deck.id > 0 ORDER BY deck.uid, lesson.name, position, term.id
        """,
        "SELECT uid, time, rating, undone, due FROM answer JOIN term ON term.id = term ORDER BY 1, 2, 3, 4",
        "SELECT uid, ask, stability, due FROM card JOIN term ON term.id = term WHERE lesson > 0 ORDER BY 1, 2",
        "SELECT uid, day, answers FROM day_total JOIN deck ON deck.id = deck WHERE answers <> 0 ORDER BY 1, 2",
        "SELECT * FROM known_word ORDER BY 1",
        "SELECT * FROM setting ORDER BY 1",
        "SELECT uid, asks FROM course JOIN deck ON deck.id = deck ORDER BY 1",
      ]
      return try queries.flatMap { try store.database.all($0) { "\($0.values)" } }
    }
  }
}
