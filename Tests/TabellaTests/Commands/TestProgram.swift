import Library
import Study
import TestSupport

@testable import Tabella

/// The command line on a store of its own, run in the test's process without a terminal.
struct TestProgram {
  struct Outcome: Equatable {
    var status: Int32 = 0
    var output = ""
    var errors = ""
  }

  let folder: TemporaryFolder
  let clock = TestClock()
  /// Whether commands take their streams for a terminal.
  var isInteractive = false
  /// The columns of the window that commands write to; nil for a pipe.
  var width: Int?

  var storePath: String { folder.path("words.sqlite") }

  /// The store holds the bundled deck, and `words` in a deck `T`.
  init(words: [Wording] = []) throws {
    folder = try TemporaryFolder()
    guard !words.isEmpty else { return }
    let library = try Library(path: storePath, bundledDeck: nil)
    let deck = try library.findOrCreateDeck(named: "T")
    for word in words { try library.add(word, to: deck.key) }
    try library.makeCurrent(deck)
  }

  /// A store with *rēx* and *ferō*, and with neither Core nor an outside dictionary.
  static func withNounAndVerbAlone() throws -> TestProgram {
    let program = try TestProgram(words: [
      Wording(latin: "rēx, rēgis, m.", meaning: "king", lesson: "1"),
      Wording(latin: "ferō, ferre, tulī, lātum", meaning: "carry", lesson: "2"),
    ])
    program.run("decks", "delete", "Core")
    program.run("config", "dictionary", "off")
    return program
  }

  @discardableResult
  func run(_ words: String..., input: String = "", variables: [String: String] = [:]) -> Outcome {
    run(words, input: input, variables: variables)
  }

  func run(_ words: [String], input: String = "", variables: [String: String] = [:]) -> Outcome {
    let console = ScriptedConsole(
      input: input, variables: variables.merging(["TABELLA_DB": storePath]) { given, _ in given })
    console.isInteractive = isInteractive
    (console.outputWidth, console.errorWidth) = (width, width)
    let status = Program.tabella.run(
      words, on: console, clock: Clock(now: { [clock] in clock.now }))
    return Outcome(
      status: status, output: String(decoding: console.output, as: UTF8.self),
      errors: String(decoding: console.errors, as: UTF8.self))
  }
}

private final class ScriptedConsole: Console {
  var isInteractive = false
  var outputWidth: Int?
  var errorWidth: Int?
  var willWait = {}
  var output: [UInt8] = []
  var errors: [UInt8] = []
  private var lines: ArraySlice<Substring>
  private let variables: [String: String]

  init(input: String, variables: [String: String]) {
    lines = input.split(separator: "\n", omittingEmptySubsequences: false)[...]
    if lines.last == "" { lines.removeLast() }
    self.variables = variables
  }

  func variable(_ name: String) -> String? { variables[name].flatMap { $0.isEmpty ? nil : $0 } }
  func readLine() -> String? { lines.popFirst().map(String.init) }
  func write(_ bytes: [UInt8]) { output += bytes }
  func writeError(_ bytes: [UInt8]) { errors += bytes }
  func flush() {}
}
