import ControllerKit
import Library
import Study
import Testing
import WordStore

@testable import Tabella

/// Walks through every screen with seeded keys, clicks, resizes and restarts.
struct RandomWalkTests {
  /// Every command of the cards, so that a new screen is walked without more ado.
  private static func entrances() throws -> [String] {
    let root = try #require(TestApp().topViewController as? RootViewController)
    return root.screenCommands.map(\.discoverabilityTitle).filter { $0 != "Quit" } + ["help"]
  }

  private static let anyKeys: [Key] = [
    .enter, .enter, .space, .tab, .backspace, .up, .down, .left, .right, .end, "a", "_", "ē", "漢",
  ]
  private static let sizes = [(40, 12), (80, 24), (50, 60), (41, 13), (120, 30), (5, 2), (0, 0)]

  @Test(arguments: 1...2)
  func `no walk traps, shows a fault, loses help or leaks a screen`(seed: Int) throws {
    var generator = SeededGenerator(seed: seed)
    for entrance in try Self.entrances() {
      let app = try TestApp()
      if seed == 1 { try app.library.change(.animation, to: "on") }
      let cards = app.screen
      app.give(entrance)
      weak let opened = app.application.window.rootViewController.presentedViewController
      #expect(app.screen != cards, "\(entrance) does nothing")
      for _ in 0..<50 {
        try step(app, entrance: entrance, using: &generator)
        #expect(app.terminal.frame.size == app.terminal.size)
        #expect(!app.screen.contains("That did not work"), "\(app.screen)")
        let screen = app.screen
        #expect(screen.contains("elp") || app.terminal.size.width < 40, "\(screen)")
      }
      app.application.window.rootViewController.dismiss()
      #expect(opened == nil, "the screen of \(entrance) was not freed")
    }
  }

  private func step(_ app: TestApp, entrance: String, using generator: inout SeededGenerator) throws
  {
    let size = app.terminal.size
    let point = Point(
      x: .random(in: 0...size.width, using: &generator),
      y: .random(in: 0...size.height, using: &generator))
    let offered = app.application.window.activeKeyCommands.flatMap(\.keys)
    switch Int.random(in: 0..<20, using: &generator) {
    case _ where size.width < 40:
      app.resize(columns: 40, rows: 12)
    case _ where app.topViewController is RootViewController:
      app.press(offered.randomElement(using: &generator) ?? .space)
      if app.topViewController is RootViewController { app.give(entrance) }
    case 0, 1:
      let (columns, rows) = try #require(Self.sizes.randomElement(using: &generator))
      app.resize(columns: columns, rows: rows)
    case 2: app.send(.click(point))
    case 3: app.send(.scroll(Bool.random(using: &generator) ? 1 : -1, at: point))
    case 4...9: app.press(Self.anyKeys.randomElement(using: &generator) ?? .space)
    default: app.press(offered.randomElement(using: &generator) ?? .escape)
    }
    if app.application.isTerminated { try app.relaunch() }
  }
}
