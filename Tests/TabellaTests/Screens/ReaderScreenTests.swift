import ControllerKit
import FoundationEssentials
import Latin
import Library
import Study
import TestSupport
import Testing

@testable import Tabella

struct ReaderScreenTests {
  private static let text = "[1] Rēx bonōs mīlitēs ad aquam dūcit.\n\n[2] Mīles Caesarem dūxit."

  /// The reader, with its first offer still up.
  private func open(columns: Int = 64, rows: Int = 14) throws -> TestApp {
    let app = try TestApp(columns: columns, rows: rows)
    try app.library.change(.dictionary, to: "off")
    try read(Self.text, in: app)
    return app
  }

  private func read(_ body: String, titled title: String = "bellum", in app: TestApp) throws {
    try app.relaunch(.reader(Reading(SourceText(title: title, body: body), in: app.library)))
  }

  @Test func `the first reading offers to mark lessons, whose words then count as known`() throws {
    let app = try open()
    #expect(app.screen.contains("Lesson 1: rēx, aqua "))
    app.press(.space, .enter, .right)
    #expect(
      app.screen == """
         bellum                                  25% known · 4 to learn
          [1] Rēx bonōs mīlitēs ad aquam       │ bonus, bona, bonum
          dūcit.                               │ good
                                               │
          [2] Mīles Caesarem dūxit.            │ accusative plural
                                               │ masculine
                                               │
                                               │ to learn
                                               │
                                               │
                                               │
                                               │

         ←→ move  n next  space known  a add  s save  esc back  ? help
        """)
    #expect(app.text(with: .underline) == "mīlitēsaddūcitMīlesdūxit")
  }

  @Test func `a deck without lessons is offered whole`() throws {
    let app = try TestApp(terms: [("rēx, rēgis, m.", "king")])
    try app.library.change(.dictionary, to: "off")
    try read(Self.text, in: app)
    #expect(app.screen.contains("The whole deck"))
  }

  @Test func `t asks for a file, says what is wrong with one, and opens another`() throws {
    let app = try TestApp(columns: 80, rows: 24)
    try app.library.change(.dictionary, to: "off")
    try app.folder.write("bellum.txt", Self.text)
    app.press("t")
    app.type(try app.folder.write("bellum", "123"))
    app.press(.enter)
    #expect(app.screen.contains("Cannot read"))
    app.type(".txt")
    app.press(.enter, .escape)
    #expect(app.screen.contains("[2] Mīles Caesarem dūxit."))
  }

  @Test func `in portrait the gloss is a popover, which Enter hides`() throws {
    let app = try open(columns: 40, rows: 24)
    app.press(.escape)
    #expect(app.screen.contains("┴") && app.screen.contains("│ king "))
    app.press(.enter)
    #expect(!app.screen.contains("king"))
  }

  @Test func `space marks a word everywhere, and n goes past it`() throws {
    let app = try open()
    app.press(.escape, .right, .right, .space, .down)
    #expect(app.lines[0].contains("25% known"))
    app.click("dūcit")
    app.press("n")
    #expect(app.text(with: .reverse) == "dūxit")
  }

  @Test func `s makes a deck of the unknown words`() throws {
    let app = try open()
    app.press(.escape, "s", .enter)
    #expect(app.screen.contains("Added 6 words to “bellum”."))
    #expect(try app.library.deck(named: "bellum").termCount == 6)
  }

  @Test func `words can be left out of what is saved, and one added by itself`() throws {
    let app = try open(columns: 80, rows: 24)
    app.press(.escape, "s", .down, .space, .enter)
    #expect(app.screen.contains("Added 5 words to “bellum”."))
    app.press("a")
    #expect(app.screen.contains("Added rēx to “bellum”."))
    app.press("a")
    #expect(app.screen.contains("“bellum” already has rēx."))
  }

  @Test func `a search finds words in any spelling, and t opens the text there again`() throws {
    let app = try open()
    app.press(.escape, "/")
    app.type("MILES caes")
    app.press(.enter)
    #expect(app.text(with: .reverse) == "Mīles")
    app.press("/")
    app.type("aqu")
    app.press(.escape)
    #expect(app.text(with: .reverse) == "Mīles")
    app.press(.escape, "t")
    #expect(app.screen.contains("at 75% · 0% known"))
    app.press(.enter)
    #expect(app.text(with: .reverse) == "Mīles")
  }

  @Test func `a doubtful word shows what else it may be, and c corrects it`() throws {
    let app = try open(columns: 80, rows: 24)
    try read("rosae", in: app)
    #expect(app.screen.contains("probably") && app.screen.contains("Press c if it is:"))
    app.press("c", .end, .enter)
    try read("rosae", in: app)
    #expect(app.screen.contains("your reading") && !app.screen.contains("probably"))
  }

  @Test func `verse has its numbers in the margin, and runs over with an indent`() throws {
    let app = try open()
    try read(
      String(repeating: "Arma canō\n", count: 4)
        + "multa quoque et bellō passus, dum conderet urbem  5", in: app)
    #expect(app.lines[5].hasPrefix(" 5 multa quoque et bellō passus, dum"))
    #expect(app.lines[6].hasPrefix("      conderet urbem  "))
  }

  @Test func `the gloss makes room for a hexameter`() throws {
    let app = try open(columns: 80, rows: 24)
    let verse = "multa quoque et bellō passus, dum conderet urbem"
    try read(String(repeating: "Arma canō\n", count: 4) + verse + "  5", in: app)
    #expect(app.screen.contains(verse) && app.screen.contains("│ arma"))
  }

  @Test func `p writes a handout of the chosen section`() throws {
    let app = try open(columns: 80, rows: 24)
    try app.library.rememberExportFolder(app.folder.path(""))
    app.press(.escape, "p")
    app.type("3")
    app.press(.enter)
    #expect(app.screen.contains("no words in those sections"))
    app.press(.backspace, "2", .enter)
    let page = try String(contentsOfFile: app.folder.path("bellum.html"), encoding: .utf8)
    #expect(page.contains("Mīles Caesarem dūxit.") && page.contains("<b>dūcō</b>"))
    #expect(!page.contains("aqua"))
  }

  @Test func `the cursor stays in view through any keys and sizes`() throws {
    let app = try open()
    app.press(.escape)
    var generator = SeededGenerator(seed: 5)
    let keys: [Key] = [.left, .right, .up, .down, .pageUp, .pageDown, .home, .end, "n", "N"]
    for _ in 0..<60 {
      app.resize(
        columns: .random(in: 40...90, using: &generator),
        rows: .random(in: 12...40, using: &generator))
      app.press(keys.randomElement(using: &generator) ?? .end)
      #expect(!app.text(with: .reverse).isEmpty)
    }
  }

  @Test func `the gloss explains an est that is joined to its word`() throws {
    let app = try open()
    try read("bonumst", in: app)
    #expect(app.screen.contains("with -st: est"))
  }

  @Test func `a word that was added says so, and is not offered again`() throws {
    let app = try open(columns: 80, rows: 24)
    app.press(.escape)
    #expect(app.lines[23].contains("a add"))
    app.press("a")
    #expect(app.screen.contains("to learn · in “bellum”") && !app.lines[23].contains("a add"))
    try read(Self.text, in: app)
    #expect(app.screen.contains("in “bellum”"))
    app.press("s")
    #expect(app.screen.contains("[ ] rēx") && app.screen.contains("in the deck"))
    #expect(app.screen.contains("5 words, for 100% known"))
  }

  @Test func `the ticks follow the deck that is named, apart from those taken off`() throws {
    let app = try open(columns: 80, rows: 24)
    app.press(.escape, "a", "s", .down, .space, .tab, "2")
    #expect(app.screen.contains("[✓] rēx") && app.screen.contains("[ ] bonus"))
    app.press(.enter)
    #expect(try app.library.deck(named: "bellum2").termCount == 5)
  }

  @Test(arguments: [(40, 12), (50, 40), (80, 24)])
  func `the toolbar offers to add an unknown word`(columns: Int, rows: Int) throws {
    let app = try open(columns: columns, rows: rows)
    try read("rosae", in: app)
    #expect(app.lines[rows - 1].contains("a add"))
    #expect(columns < 80 || app.lines[rows - 1].contains("c correct"))
  }

  @Test func `in a narrow window the gloss stands under the text, with its whole parse`() throws {
    let app = try open(columns: 40, rows: 12)
    try read("Puella montem magnum videt.", in: app)
    app.press(.end)
    #expect(app.screen.contains("Puella montem magnum videt."))
    #expect(app.lines[7].hasPrefix(" videō  see"))
    #expect(app.lines[8...9] == [" pres ind act, 3rd sg", " to learn"])
  }

  @Test func `a narrow list of readings abbreviates them`() throws {
    let app = try open(columns: 40, rows: 12)
    try read("dūxerit", in: app)
    app.press("c")
    #expect(app.screen.contains("dūcō  perf subj act, 3rd sg"))
  }

  @Test func `quitting is the last of the reader's own keys`() throws {
    let app = try open(columns: 40, rows: 24)
    app.press(.escape)
    #expect(app.topViewController.keyCommands.last?.title == "quit")
  }
}
