import ControllerKit
import FoundationEssentials
import Library
import Study
import TestSupport
import Testing

@testable import Tabella

struct ExportScreenTests {
  private func text(of name: String, in app: TestApp) throws -> String {
    try String(contentsOfFile: app.folder.path(name), encoding: .utf8)
  }

  @Test func `the deck is saved in the chosen format`() throws {
    let app = try TestApp(columns: 80, rows: 24)
    app.give("export")
    app.press(.left, .enter)
    #expect(app.topViewController is RootViewController)
    #expect(app.screen.contains("Saved 5 words as Latin.txt."))
    #expect(try text(of: "Latin.txt", in: app).hasPrefix("rēx, rēgis, m.\tking\n"))
  }

  @Test func `a file is replaced only when the user agrees`() throws {
    let app = try TestApp()
    try app.folder.write("Latin.json", "old")
    app.give("export")
    app.press(.enter, "n")
    #expect(try text(of: "Latin.json", in: app) == "old")
    app.press(.enter, "y")
    #expect(try text(of: "Latin.json", in: app).contains("soldier"))
    #expect(app.topViewController is RootViewController)
  }

  @Test func `printing takes the lesson in view, and the sheets that are ticked`() throws {
    let app = try TestApp()
    app.give("print")
    app.press(.down, .down, .down, .space, .enter)
    let page = try text(of: "Latin.html", in: app)
    #expect(page.contains("<h1>Latin · Lesson 1</h1><p>Cards</p>") && !page.contains("soldier"))
  }

  @Test func `the class report reads a folder, fits a small window, and prints`() throws {
    let app = try TestApp()
    app.give("class report")
    app.press(.enter)
    #expect(app.topViewController is PromptController)

    try app.folder.write(
      "ann.json",
      """
      {"format": 1, "terms": [{"latin": "dūcō, dūcere, dūxī, ductum", "meaning": "lead", "answers":
        [{"time": "2027-01-07T10:00:00Z", "mode": "drill", "ask": "meaning", "rating": 1}]}]}
      """)
    app.press(.enter)
    #expect(app.screen.contains("ann          1       1     0%") && !app.screen.contains("Words"))
    app.press(.down)
    #expect(app.screen.contains("1 of 1  dūcō, dūcere,"))
    app.press("p", .enter)
    #expect(try text(of: "report 2027-01-08.html", in: app).contains("<td>ann</td>"))
  }
}
