import FoundationEssentials
import TestSupport

/// The release binary with a home and a store of its own.
struct Installation {
  static let program = Project.path(".build/release/tabella")
  static let list =
    "Latin,English\n\"rēx, rēgis, m.\",king\n\"aqua, aquae, f.\",water\n\"mīles, mīlitis, m.\",soldier\n"

  let home: TemporaryFolder
  var environment: [String: String]

  var store: String { home.path("words.sqlite") }

  /// The store holds the three words of `list` in a deck `T`.
  init() throws {
    home = try TemporaryFolder()
    environment = [
      "PATH": ProcessInfo.processInfo.environment["PATH"] ?? "", "HOME": home.path,
      "TABELLA_DB": home.path("words.sqlite"), "LANG": "C.UTF-8", "TZ": "UTC",
    ]
    try run("import", "-", "--deck", "T", input: Self.list)
  }

  func start(_ words: String..., input: String = "") throws -> Subprocess {
    try Subprocess([Self.program] + words, environment: environment, input: input)
  }

  /// Runs a command that must succeed, and returns its output.
  @discardableResult
  func run(_ words: String..., input: String = "") throws -> String {
    let outcome = try Subprocess([Self.program] + words, environment: environment, input: input)
      .wait()
    guard outcome.status == 0 else { throw TestFailure("\(words): \(outcome)") }
    return outcome.output
  }

  /// Runs a shell script in which `$0` is the program.
  func shell(_ script: String, input: String = "") throws -> Subprocess.Outcome {
    try Subprocess(
      ["sh", "-c", "cd; " + script, Self.program], environment: environment, input: input
    ).wait()
  }

  var termCount: Int {
    get throws { try run("list", "--deck", "T").split(separator: "\n").count }
  }

  var answerCount: Int {
    get throws {
      try run("export", "--deck", "T", "--format", "json").ranges(of: "\"rating\"").count
    }
  }
}
