import ControllerKit
import FoundationEssentials
import KitTestSupport
import Library
import Study
import TestSupport
import WordStore

@testable import Tabella

/// The real screens and run loop, on a real store and a terminal in memory.
final class TestApp {
  /// Friday 8 January 2027, at noon.
  nonisolated static let noon = Date(timeIntervalSince1970: 1_799_409_600)

  static let words: [Wording] = [
    Wording(latin: "rēx, rēgis, m.", meaning: "king", lesson: "1"),
    Wording(latin: "aqua, aquae, f.", meaning: "water", lesson: "1"),
    Wording(latin: "dūcō, dūcere, dūxī, ductum", meaning: "lead, guide", lesson: "2"),
    Wording(latin: "mīles, mīlitis, m.", meaning: "soldier", lesson: "2"),
    Wording(latin: "bonus, bona, bonum", meaning: "good", lesson: "10"),
  ]

  let folder: TemporaryFolder
  let library: Library
  let terminal: MemoryTerminal
  private(set) var application: Application

  /// Starts on a deck named "Latin" that holds the words; with `words` nil there is no deck.
  init(
    words: [Wording]? = TestApp.words, columns: Int = 40, rows: Int = 12,
    bundledDeck: BundledDeck? = nil,
    clock: Clock = Clock(now: { TestApp.noon })
  ) throws {
    folder = try TemporaryFolder()
    library = try Library(path: folder.path("words.sqlite"), clock: clock, bundledDeck: bundledDeck)
    try library.store.write { [library] in
      try library.change(.animation, to: "off")
      guard let words else { return }
      let deck = try library.findOrCreateDeck(named: "Latin")
      for word in words { try library.add(word, to: deck.key) }
    }
    try library.rememberExportFolder(folder.path)
    terminal = MemoryTerminal(columns: columns, rows: rows)
    application = try Screens.application(library: library, start: .cards, terminal: terminal)
    application.run()
  }

  convenience init(terms: [(latin: String, meaning: String)], columns: Int = 40, rows: Int = 12)
    throws
  {
    try self.init(
      words: terms.map { Wording(latin: $0.latin, meaning: $0.meaning) }, columns: columns,
      rows: rows)
  }

  /// The rows as the user sees them, without trailing spaces.
  var screen: String { terminal.text }
  var lines: [String] { terminal.frame.lines }
  var topViewController: ViewController { application.window.topViewController }

  /// The characters on the screen that are drawn with a trait.
  func text(with trait: Style.Traits) -> String {
    let frame = terminal.frame
    let cells = (0..<frame.size.height).flatMap { y in (0..<frame.size.width).map { frame[$0, y] } }
    return cells.filter { $0.style.traits.contains(trait) }.map(\.text).joined()
  }

  /// Starts the program again, with no more warning to the old one than a kill would give.
  func relaunch(_ start: Screens.Start = .cards) throws {
    application = try Screens.application(library: library, start: start, terminal: terminal)
    application.run()
  }

  /// Handles the event and all the idle work that follows from it.
  func send(_ event: Event) {
    terminal.post(event)
    application.run()
  }

  func press(_ keys: Key...) {
    for key in keys { send(.key(key)) }
  }

  func type(_ text: String) {
    for character in text { press(.character(character)) }
  }

  /// Gives the command that the list of commands finds first for some words.
  func give(_ command: String) {
    press(.control("p"))
    type(command)
    press(.enter)
  }

  /// Clicks where the text first stands on the screen.
  func click(_ text: String) {
    for (y, line) in lines.enumerated() {
      guard let range = line.firstRange(of: text) else { continue }
      return send(.click(Point(x: line[..<range.lowerBound].cellWidth, y: y)))
    }
  }

  func resize(columns: Int, rows: Int) {
    terminal.resize(columns: columns, rows: rows)
    application.run()
  }
}
