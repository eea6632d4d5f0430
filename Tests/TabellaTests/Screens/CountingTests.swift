import ControllerKit
import KitTestSupport
import Library
import Study
import Testing
import WordStore

@testable import Tabella

struct CountingTests {
  private let app: TestApp
  private let screen = ViewController()

  init() throws {
    app = try TestApp(words: nil, bundledDeck: .core)
    app.topViewController.present(screen)
  }

  /// Work that is sure to outlast a screen's patience.
  private func readCoreOften() throws -> Int {
    try (1...20).reduce(0) { sum, _ in
      sum + (try app.library.store.activeTerms(in: nil, TermFilter()).count)
    }
  }

  @Test func `a quick count shows at once, and a slow one after the frame`() {
    var shown: [String] = []
    screen.count(in: app.library.store, app.library.store.decks) { _ in shown.append("quick") }
    screen.count(in: app.library.store, readCoreOften) { _ in shown.append("slow") }
    #expect(shown == ["quick"])
    app.send(.resize)
    #expect(shown == ["quick", "slow"])
  }

  @Test func `a key breaks a count off, which begins again afterwards`() {
    var log: [String] = []
    screen.countWhenIdle(in: app.library.store) {
      if log.isEmpty { app.terminal.post(.key("z")) }
      log.append("begun")
      return try readCoreOften()
    } then: { _ in
      log.append(app.terminal.isEventWaiting ? "shown while a key waits" : "shown")
    }
    app.send(.resize)
    #expect(log == ["begun", "begun", "shown"])
    #expect(!app.screen.contains("That did not work"))
  }
}
