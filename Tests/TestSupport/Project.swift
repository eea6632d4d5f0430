import FoundationEssentials

/// The files of the checkout that tests read.
package enum Project {
  /// The path of a file, given from the project's root.
  package static func path(_ relativePath: String) -> String {
    let root = #filePath.split(separator: "/").dropLast(3).joined(separator: "/")
    return "/\(root)/\(relativePath)"
  }

  /// The text of each Swift file of a module.
  package static func sources(of module: String) throws -> [String] {
    let folder = path("Sources/\(module)")
    return try FileManager.default.subpathsOfDirectory(atPath: folder)
      .filter { $0.hasSuffix(".swift") }
      .map { try String(contentsOfFile: "\(folder)/\($0)", encoding: .utf8) }
  }

  /// The path of a file in `Tests/Fixtures`.
  package static func fixture(_ name: String) -> String {
    path("Tests/Fixtures/\(name)")
  }

  package static func bytes(ofFixture name: String) throws -> [UInt8] {
    try Array(Data(contentsOf: URL(filePath: fixture(name))))
  }

  /// The rows of a tab-separated fixture, each keyed by the names in the first line.
  package static func table(_ name: String) throws -> [[String: String]] {
    let lines = try String(contentsOfFile: fixture(name), encoding: .utf8).split(separator: "\n")
    let rows = lines.map { $0.split(separator: "\t", omittingEmptySubsequences: false) }
    return rows.dropFirst().map { row in
      Dictionary(uniqueKeysWithValues: zip(rows[0].map(String.init), row.map(String.init)))
    }
  }
}
