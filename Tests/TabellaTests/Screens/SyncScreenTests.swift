import ControllerKit
import FoundationEssentials
import Library
import Study
import TestSupport
import Testing
import WordStore

@testable import Tabella

struct SyncScreenTests {
  let shared: TemporaryFolder
  let other: TestProgram

  init() throws {
    shared = try TemporaryFolder()
    other = try TestProgram(words: [Wording(latin: "nox", meaning: "night")])
  }

  /// Lets the user pause until the errands have something to show.
  func pause(_ app: TestApp, for errands: Errands) throws {
    let root = try #require(app.application.window.rootViewController as? RootViewController)
    while errands.attend(on: root) == .again {}
    app.send(.resize)
  }

  @Test func `the command names what it did, and remembers its folder`() {
    #expect(other.run("sync").status == 1)
    #expect(other.run("sync", shared.path("none")).errors.contains("There is no folder"))
    #expect(
      other.run("sync", shared.path).output.hasSuffix(
        "took in nothing, and sent 1 word, 2 other changes.\n"))
    other.run("drill", input: "\ny\n")
    #expect(other.run("sync").output.hasSuffix("sent 1 answer.\n"))
    other.run("sync", "--off")
    #expect(other.run("sync").status == 1)
  }

  @Test func `sync asks for a folder once, and then shows what came in`() throws {
    other.run("sync", shared.path)
    let app = try TestApp(words: nil)
    app.give("sync")
    app.type(shared.path + "x")
    app.press(.enter)
    #expect(app.screen.contains("There is no folder"))
    app.press(.backspace, .enter)
    #expect(app.screen.contains("Synced: took in 1 word"))
    app.give("sync")
    #expect(app.screen.contains("Synced: took in nothing"))
  }

  @Test func `a sync that takes nothing in says what it sent`() throws {
    let app = try TestApp()
    app.give("sync")
    app.type(shared.path)
    app.press(.enter)
    #expect(app.screen.contains("Synced: sent 5 words"))
  }

  @Test func `the program syncs by itself as it starts, and says when it cannot`() throws {
    let app = try TestApp(words: nil)
    _ = try app.library.sync(with: shared.path)
    other.run("sync", shared.path)
    try pause(app, for: Errands(library: app.library))
    #expect(app.screen.contains("Synced: took in 1 word"))
    try FileManager.default.removeItem(atPath: shared.path)
    try pause(app, for: Errands(library: app.library))
    #expect(app.screen.contains("Not synced"))
  }

  @Test func `a fit is offered at one first pause alone, and adopted when the user agrees`() throws
  {
    let app = try TestApp(words: FitCommandTests.words, columns: 80, rows: 24)
    try app.library.logForgetfulReviews()
    try pause(app, for: Errands(library: app.library))
    #expect(app.screen.contains(":fit"))
    try app.relaunch()
    try pause(app, for: Errands(library: app.library))
    #expect(!app.screen.contains(":fit"))
    app.give("fit")
    #expect(app.screen.contains("In 420 reviews"))
    app.press("y")
    #expect(app.library.settings.parameters != .standard)
    #expect(try !app.library.isFitWorthOffering())
  }
}
