import ControllerKit
import KitTestSupport
import Testing

@testable import Tabella

struct CommandListTests {
  @Test func `a command is found by the beginnings of its words, and Enter gives it`() throws {
    let app = try TestApp()
    app.type(":word imp")
    #expect(app.screen.contains("› Import a word list") && !app.screen.contains("Drill"))
    app.press(.enter)
    #expect(app.topViewController is ImportController)
  }

  @Test func `a command is found by its key, and nothing by nonsense`() throws {
    let app = try TestApp()
    app.type(":P")
    #expect(app.screen.contains("› Plan for a quiz"))
    app.type("zz")
    app.press(.enter)
    #expect(app.screen.contains("No command matches."))
  }

  @Test func `away from the cards, the list says where the other commands are`() throws {
    let app = try TestApp()
    app.type("s:sync")
    #expect(app.screen.contains("Go back to the cards for the others."))
  }

  @Test func `a command without a key stands in the list and in help, not in the toolbar`() throws {
    final class Screen: ViewController {
      override var keyCommands: [KeyCommand] {
        [KeyCommand(title: "polish", help: "Polish the tablet") { self.title = "Polished" }]
      }
    }
    let app = try TestApp(columns: 80, rows: 24)
    app.topViewController.present(Screen())
    app.press("z")
    #expect(app.lines[23] == " esc back  : more  ? help")
    app.press("?")
    #expect(app.screen.contains(":  Polish the tablet"))
    app.press(.escape)
    app.give("polish")
    #expect(app.lines[0] == " Polished")
  }

  @Test func `help has its commands under headings`() throws {
    let app = try TestApp(columns: 40, rows: 80)
    app.press("?")
    let marks = ["This screen", "Study", "Drill some lessons", "Words", "Add a word", "Everywhere"]
    let rows = marks.compactMap { mark in app.lines.firstIndex { $0.hasSuffix("  " + mark) } }
    #expect(rows.count == marks.count && rows == rows.sorted())
  }
}
