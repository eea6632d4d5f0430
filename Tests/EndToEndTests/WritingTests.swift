import FoundationEssentials
import TestSupport
import Testing

/// The store's reading and writing methods have one access level, so the compiler cannot hold this.
struct WritingTests {
  @Test func `screens and commands write only through the library`() throws {
    let writers = try Self.writingMethods()
    #expect(writers.isSuperset(of: ["write", "changeTerms", "setSuspended", "log", "setCourse"]))
    let used = try Project.sources(of: "Tabella").flatMap { source in
      source.matches(of: /store\s*\.(\w+)/).map { String($0.1) }
    }
    #expect(writers.intersection(used) == [])
  }

  /// The methods of the store that begin a transaction for writing, or hold SQL that writes.
  private static func writingMethods() throws -> Set<String> {
    let signs = [
      "write {", "write(", "writeInBulk", "try put(", "try set(", "INSERT ", "UPDATE ", "DELETE ",
      "REPLACE ",
    ]
    let methods = try Project.sources(of: "WordStore")
      .filter { $0.contains("extension WordStore") || $0.contains("class WordStore") }
      .flatMap { $0.split(separator: "package func ").dropFirst() }
    return Set(
      methods.filter { method in
        let body = method.split(separator: "\n  }\n")[0]
        return signs.contains { body.contains($0) }
      }.map { String($0.prefix(while: \.isLetter)) })
  }
}
