// swift-tools-version: 6.2
import PackageDescription

/// The kit and the app live on the main actor, as UIKit and its apps do.
let onMainActor: [SwiftSetting] = [.defaultIsolation(MainActor.self)]

let package = Package(
  name: "Tabella",
  products: [.executable(name: "tabella", targets: ["Tabella"])],
  targets: [
    .executableTarget(
      name: "Tabella", dependencies: ["ControllerKit", "Library"], swiftSettings: onMainActor),
    .target(name: "ControllerKit", dependencies: ["CNcurses"], swiftSettings: onMainActor),
    .target(
      name: "Library",
      dependencies: ["Tutor", "Sync", "WordStore", "WordLists", "Passages", "CCoreDeck"]),
    .target(name: "Tutor", dependencies: ["Study", "Lexicon"]),
    .target(name: "Sync", dependencies: ["WordStore", "Archive", "Files"]),
    .target(name: "WordStore", dependencies: ["Study", "SQLite", "Parallel"]),
    .target(
      name: "WordLists",
      dependencies: [
        "Study", "Lexicon", "SQLite", "Archive", "Files", "Parallel", "CExpat", "CXML2",
      ]),
    .target(name: "Study", dependencies: ["Latin"]),
    .target(name: "Passages", dependencies: ["Lexicon", "Parallel", "CParsingWeights"]),
    .target(name: "Lexicon", dependencies: ["Latin", "LexiconTables", "Files", "Parallel"]),
    .target(name: "Latin", dependencies: ["CUTF8Proc"]),
    .target(name: "Archive", dependencies: ["CArchive"]),
    .target(name: "SQLite", dependencies: ["Files", "CSQLite"]),
    .target(name: "Files"),
    .target(name: "Parallel"),

    .target(name: "LexiconTables", plugins: ["IndexLexicon"]),
    .plugin(name: "IndexLexicon", capability: .buildTool(), dependencies: ["LexiconIndexer"]),
    .executableTarget(name: "LexiconIndexer", dependencies: ["Latin"]),
    .executableTarget(name: "CueDump", dependencies: ["Passages"]),

    .target(name: "CCoreDeck"),
    .target(name: "CParsingWeights", publicHeadersPath: "."),
    .systemLibrary(name: "CArchive"),
    .systemLibrary(name: "CExpat"),
    .systemLibrary(name: "CNcurses"),
    .systemLibrary(name: "CSQLite"),
    .systemLibrary(name: "CUTF8Proc"),
    .systemLibrary(name: "CXML2", pkgConfig: "libxml-2.0"),

    .target(name: "TestSupport", path: "Tests/TestSupport"),
    .target(
      name: "KitTestSupport", dependencies: ["ControllerKit"], path: "Tests/KitTestSupport",
      swiftSettings: onMainActor),
    .testTarget(
      name: "TabellaTests", dependencies: ["Tabella", "TestSupport", "KitTestSupport"],
      swiftSettings: onMainActor),
    .testTarget(
      name: "ControllerKitTests", dependencies: ["ControllerKit", "KitTestSupport"],
      swiftSettings: onMainActor),
    .testTarget(name: "LibraryTests", dependencies: ["Library", "TestSupport"]),
    .testTarget(name: "WordStoreTests", dependencies: ["WordStore", "TestSupport"]),
    .testTarget(name: "WordListsTests", dependencies: ["WordLists", "TestSupport"]),
    .testTarget(name: "TutorTests", dependencies: ["Tutor", "TestSupport"]),
    .testTarget(name: "StudyTests", dependencies: ["Study", "TestSupport"]),
    .testTarget(name: "PassagesTests", dependencies: ["Passages", "TestSupport"]),
    .testTarget(name: "LexiconTests", dependencies: ["Lexicon", "Passages", "TestSupport"]),
    .testTarget(name: "LatinTests", dependencies: ["Latin", "TestSupport"]),
    .testTarget(name: "ArchiveTests", dependencies: ["Archive", "Study", "TestSupport"]),
    .testTarget(name: "FilesTests", dependencies: ["Files", "TestSupport"]),
    .testTarget(name: "ParallelTests", dependencies: ["Parallel"]),
    .testTarget(name: "SQLiteTests", dependencies: ["SQLite", "TestSupport"]),
    .testTarget(name: "EndToEndTests", dependencies: ["TestSupport"]),
  ],
  cLanguageStandard: .c2x
)

/// The names of the targets that a target needs, directly or through others.
@MainActor func reached(from target: Target) -> Set<String> {
  var names: Set<String> = []
  for case .byNameItem(let name, _) in target.dependencies {
    names.insert(name)
    for next in package.targets where next.name == name { names.formUnion(reached(from: next)) }
  }
  return names
}

// The build redoes a target only when a module that it names has changed, but a type's layout is
// compiled into every module above it. Without this, a build after a change to Latin can crash.
for target in package.targets where target.type != .plugin {
  target.dependencies = reached(from: target).sorted().map { .byName(name: $0) }
}
