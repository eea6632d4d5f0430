import ControllerKit
import Lexicon
import Library
import Study
import Testing
import WordStore

@testable import Tabella

struct TermEditorTests {
  private let app: TestApp

  init() throws {
    app = try TestApp()
  }

  private func terms() throws -> [Term] {
    var terms: [Term] = []
    try app.library.store.forEachTerm(in: app.library.deck(named: nil).key) { terms.append($0) }
    return terms
  }

  @Test func `the editor shows the word in view`() {
    app.press("e")
    #expect(
      app.screen == """
        ╭─ Edit word ──────────────────────────╮
        │ › Latin      rēx, rēgis, m.          │
        │   Meaning    king                    │
        │   Lesson     1                       │
        │   Kind       ‹ not given ›           │
        │   Note       none                    │
        │   Tags       none                    │
        │   Suspended  [ ]                     │
        │ The whole entry. Type a_ for ā.      │
        │                                      │
        ╰──────────────────────────────────────╯
         enter save  ctrl-d delete  F1 help
        """)
  }

  @Test func `the lexicon completes an entry and its meaning`() throws {
    app.press("a")
    app.type("capellam")
    #expect(app.screen.contains("ctrl-n capella, capellae, f."))
    app.press(.enter, .enter)
    app.type("liber")
    app.press(.control("n"), .control("n"), .enter, .escape)
    let added = try terms().filter { $0.origin.file == nil && $0.lesson == "1" }.suffix(2)
    #expect(added.first?.latin == "capella, capellae, f.")
    #expect(added.first?.meaning.contains("goat") == true)
    #expect(
      added.last?.wording
        == app.library.lexicon.completions(of: "liber", limit: 2).last.map {
          Wording(latin: $0.latin, meaning: $0.meaning, lesson: "1", partOfSpeech: $0.partOfSpeech)
        })
  }

  @Test func `an added word has its macrons, joins the lesson and is shown`() throws {
    app.press("a")
    app.type("le_x, le_gis, f.")
    app.press(.enter)
    app.type("law")
    app.press(.enter, .escape)
    #expect(try terms()[2].wording == Wording(latin: "lēx, lēgis, f.", meaning: "law", lesson: "1"))
    #expect(app.screen.contains("3 / 6"))
  }

  @Test func `adding stays open for the next word, and Enter on none closes it`() throws {
    app.press("a")
    for word in ["quid agis?", "how are you?", "valē!", "goodbye"] {
      app.type(word)
      app.press(.enter)
    }
    #expect(app.screen.contains("2 added"))
    app.press(.enter)
    #expect(try terms()[2...3].map(\.meaning) == ["how are you?", "goodbye"])
    #expect(app.topViewController is RootViewController)
  }

  @Test func `an empty meaning is refused, and escape changes nothing`() throws {
    app.press("e", .down, .control("u"), .enter)
    #expect(app.screen.contains("The meaning cannot be empty."))
    app.press(.escape)
    #expect(try terms().map(\.wording) == TestApp.words)
  }

  @Test func `saving keeps line breaks and tags, and can suspend`() throws {
    let word = Wording(
      latin: "sum", meaning: "be\nexist", note: "a\nb", tags: ["War and Peace", "x"])
    let app = try TestApp(words: [word])
    app.press("e", .up, .space, .enter)
    let term = try app.library.store.term(at: 0, in: app.library.deck(named: nil).key)
    #expect(term?.wording == word)
    #expect(term?.isSuspended == true && term?.origin.isEdited == false)
  }

  @Test func `a word is deleted only after y`() throws {
    app.press("e", .control("d"), .enter, "n")
    #expect(try terms().count == 5)
    app.press(.control("d"), "y")
    #expect(try terms().map(\.wording) == Array(TestApp.words.dropFirst()))
    #expect(app.screen.contains("aqua") && app.topViewController is RootViewController)
  }

  @Test func `a drill shows an edit at once, and goes on after a deletion`() throws {
    app.press("d", .enter, .space, "e", .down)
    app.type(", indeed")
    app.press(.enter)
    #expect(app.screen.contains(", indeed") && app.topViewController is DrillViewController)
    app.press("e", .control("d"), "y", .space)
    #expect(!app.screen.contains(", indeed") && app.topViewController is DrillViewController)
    #expect(try terms().count == 4)
  }

  @Test func `a sheet over the editor leaves no scrap of it`() {
    app.press("e", .control("d"))
    #expect(app.screen.contains("Delete word") && !app.screen.contains("Edit word"))
  }
}
