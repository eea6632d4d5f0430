import ControllerKit
import Library
import Testing
import WordStore

@testable import Tabella

struct SettingsScreenTests {
  @Test func `enter keeps what was changed, and the cards follow it`() throws {
    let app = try TestApp()
    app.press(",", .right, .down, .control("u"), "3", .enter)
    #expect(
      try app.library.store.changedSettings()
        == ["animation": "off", "macrons": "require", "new-per-day": "3"])
    #expect(app.screen.contains("3 new"))
  }

  @Test func `one wrong value keeps all from being saved, and gets the focus`() throws {
    let app = try TestApp(columns: 80, rows: 24)
    app.press(",", .right, .down, .down, .down, .control("u"), "2", .down, .enter)
    #expect(app.screen.contains("“2” is not a value for retention"))
    #expect(app.screen.contains("› Retention"))
    #expect(try app.library.store.changedSettings() == ["animation": "off"])
  }

  @Test func `the forms to ask are ticked on a sheet, and kept with the rest`() throws {
    let app = try TestApp()
    let before = app.library.settings.forms
    app.press(",", .up, .space, "a", .enter)
    #expect(app.screen.contains("all ›") && app.library.settings.forms == before)
    app.press(.enter)
    #expect(app.library.settings[.forms] == "all")
  }
}
