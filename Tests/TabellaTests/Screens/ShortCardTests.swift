import ControllerKit
import Library
import Study
import Testing
import WordStore

@testable import Tabella

/// Questions in the smallest window.
struct ShortCardTests {
  private nonisolated static let verb = Wording(
    latin: "audiō, audīre, audīvī, audītum", meaning: "hear, listen to")
  private nonisolated static let noun = Wording(latin: "rēx, rēgis, m.", meaning: "king")

  private func drill(_ question: Question, _ answering: Answering, in app: TestApp) throws {
    let terms = try app.library.terms(of: app.library.deck(named: nil), TermFilter())
    try app.relaunch(
      .drill(DrillSession(of: terms, asking: question, answering: answering, in: app.library)))
  }

  @Test func `a question about a form shows whole, and so do its options`() throws {
    let app = try TestApp(words: [Self.verb])
    for _ in 0..<20 {
      try drill(.forms, .chosen, in: app)
      #expect(app.lines[2...4].contains { $0.contains("?") }, "\(app.screen)")
      #expect(!app.screen.contains("…") && !app.screen.contains("┃"), "\(app.screen)")
    }
  }

  @Test(arguments: [(verb, "3.  …"), (noun, "abl.  …")])
  func `a table to fill in shows to its last row`(word: Wording, lastRow: String) throws {
    let app = try TestApp(words: [word])
    try drill(.table, .typed, in: app)
    #expect(app.lines[2...4].contains { $0.contains("?") } && app.screen.contains(lastRow))
  }

  @Test func `a new word shows its example, with the caption in the border`() throws {
    let app = try TestApp(words: [Self.noun])
    app.press("r", .enter)
    #expect(app.screen.contains("Populus novum rēgem videt."))
    #expect(app.lines[9].hasPrefix(" ╰ noun") && app.lines[9].hasSuffix(" new word ╯"))
  }

  @Test func `a card that overflows has its scroll keys on the toolbar`() throws {
    let long = Wording(
      latin: "rēx, rēgis, m.", meaning: String(repeating: "king and ruler, ", count: 20))
    let app = try TestApp(words: [long])
    app.press(.space)
    #expect(app.lines[11].contains("↑↓ scroll"))
    for (answering, key) in [(Answering.selfMarked, "space show"), (.typed, "enter answer")] {
      try drill(.latin, answering, in: app)
      #expect(app.lines[11].contains(key))
    }
    #expect(app.lines[11].contains("↑↓ scroll"))
  }
}
