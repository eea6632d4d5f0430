import Study

/// The name of a list's file, without its folder.
package struct ListName: Equatable, Sendable {
  package let file: String

  package init(_ file: String) {
    self.file = file
  }

  /// The name without its extension.
  package var stem: String {
    guard let dot = file.lastIndex(of: "."), dot != file.startIndex else { return file }
    return String(file[..<dot])
  }

  /// Whether one name is what a browser or a file manager makes of the other: `list (1).csv`.
  package func isCopy(of other: ListName) -> Bool {
    self != other && original == other.original
  }

  /// The stem in lower case, without the marks of a copy: ` (1)`, ` copy 2`, ` - Kopie`.
  package var original: String {
    var words = stem.lowercased().split(separator: " ")
    if let last = words.last, last.last == ")", let open = last.lastIndex(of: "("),
      last[open...].dropFirst().dropLast().allSatisfy(\.isNumber)
    {
      words[words.count - 1] = last[..<open]
    }
    if let mark = words.lastIndex(where: Self.copyWords.contains), mark > 0,
      words[(mark + 1)...].allSatisfy({ $0.allSatisfy(\.isNumber) })
    {
      words.removeSubrange(mark...)
    }
    while words.last == "-" || words.last == "" { words.removeLast() }
    return words.joined(separator: " ")
  }

  private static let copyWords: [Substring] = ["copy", "copia", "copie", "kopie"]

  /// The files among the terms' origins that a file of this name replaces: its namesake, or else
  /// those that it is a copy of, by name and for the most part by content.
  package func earlierVersions(having rows: [TermRecord], among terms: [Term]) -> [String] {
    let files = Set(terms.lazy.compactMap(\.origin.file))
    guard !files.contains(file) else { return [file] }
    return files.sorted().filter { other in
      guard isCopy(of: ListName(other)) else { return false }
      let old = terms.filter { $0.origin.file == other }
      return Merge(of: rows, into: old) { _ in true }.gone.count * 2 < old.count
    }
  }
}
