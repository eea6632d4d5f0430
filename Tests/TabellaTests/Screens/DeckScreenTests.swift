import ControllerKit
import Library
import Study
import Testing
import WordStore

@testable import Tabella

struct DeckScreenTests {
  @Test func `a deck leads to its lessons, and a lesson to its first card`() throws {
    let app = try TestApp()
    app.press("o", .enter)
    #expect(app.screen.contains("Decks › Latin"))
    app.click("Lesson 2")
    #expect(app.lines[0] == " Latin · Lesson 2                 3 / 5")
  }

  @Test func `each deck opens where it was left`() throws {
    let app = try TestApp()
    app.press(.end, "o", "n")
    app.type("Mine")
    app.press(.enter, .enter)
    #expect(app.lines[0] == " Mine")
    app.press("o", .up, .enter, .enter)
    #expect(app.lines[0].hasSuffix("5 / 5"))
  }

  @Test func `a name that cannot be used is explained in the form`() throws {
    let app = try TestApp()
    app.press("o", "r", .control("u"), .enter)
    #expect(app.screen.contains("cannot be empty"))
    app.type("Caesar")
    app.press(.enter, .escape)
    #expect(app.lines[0].hasPrefix(" Caesar · Lesson 1"))
  }

  @Test func `a new deck cannot take the name of an old one`() throws {
    let app = try TestApp(columns: 80, rows: 24)
    app.type("onlatin")
    app.press(.enter)
    #expect(app.screen.contains("already a deck") && app.topViewController is PromptController)
  }

  @Test func `only y deletes a deck`() throws {
    let app = try TestApp()
    app.press("o", "x", .enter, "n")
    #expect(try app.library.store.decks().count == 1)
    app.press("x", "y", .escape)
    #expect(try app.library.store.decks().isEmpty)
    #expect(app.screen.contains("There are no decks."))
  }
}
