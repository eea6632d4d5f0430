import FoundationEssentials
import TestSupport
import Testing

/// The compiler lets a module import anything that happens to be built before it.
struct LayeringTests {
  static let everywhere: Set = [
    "Dispatch", "Files", "FoundationEssentials", "Glibc", "Parallel", "Synchronization",
  ]

  @Test(arguments: [
    (
      "Tabella",
      [
        "ControllerKit", "Library", "Passages", "Lexicon", "Tutor", "Sync", "WordStore",
        "WordLists", "Study",
        "Latin",
      ]
    ),
    ("ControllerKit", ["CNcurses"]),
    (
      "Library",
      [
        "Passages", "Lexicon", "Tutor", "Sync", "WordStore", "WordLists", "Study", "Latin",
        "CCoreDeck",
      ]
    ),
    ("Tutor", ["Study", "Lexicon", "Latin"]),
    ("Sync", ["WordStore", "Archive", "SQLite"]),
    ("WordStore", ["Study", "Latin", "SQLite"]),
    ("WordLists", ["Study", "Latin", "SQLite", "Archive", "Lexicon", "CExpat", "CXML2"]),
    ("Study", ["Latin"]),
    ("Passages", ["Lexicon", "Latin", "CParsingWeights"]),
    ("Lexicon", ["Latin", "LexiconTables"]),
    ("Latin", ["CUTF8Proc"]),
    ("Archive", ["CArchive"]),
    ("Files", []),
    ("Parallel", []),
    ("SQLite", ["CSQLite"]),
  ])
  func `imports run one way`(module: String, allowed: [String]) throws {
    let lines = try Project.sources(of: module).flatMap { $0.split(separator: "\n") }
    let imported = lines.filter { $0.hasPrefix("import ") }.map { String($0.dropFirst(7)) }
    #expect(Set(imported).subtracting(Self.everywhere) == Set(allowed))
  }

  @Test func `a target names every module that it reaches, so that no build is stale`() throws {
    let scratch = try TemporaryFolder()
    let outcome = try Subprocess(
      [
        "swift", "package", "--package-path", Project.path(""), "--scratch-path",
        scratch.path("build"), "dump-package",
      ], environment: ProcessInfo.processInfo.environment
    ).wait()
    let manifest = try JSONDecoder().decode(Manifest.self, from: Data(outcome.output.utf8))
    let named = Dictionary(
      uniqueKeysWithValues: manifest.targets.filter { $0.type != "plugin" }.map {
        ($0.name, Set($0.dependencies.compactMap { $0["byName"]?[0] }))
      })
    #expect(named["Tutor"]?.contains("Latin") == true)
    for (target, modules) in named {
      #expect(modules.allSatisfy { named[$0]?.isSubset(of: modules) == true }, "\(target)")
    }
  }

  private struct Manifest: Decodable {
    struct Target: Decodable {
      let name: String
      let type: String
      let dependencies: [[String: [String?]]]
    }

    let targets: [Target]
  }
}
