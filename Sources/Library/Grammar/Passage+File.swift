import Latin
import WordLists

/// A text file that holds nothing to read.
package enum PassageError: Error, Equatable, CustomStringConvertible {
  case noWords(file: String)
  case noSuchSection(file: String, sections: [Int])

  package var description: String {
    switch self {
    case .noWords(let file):
      return "Cannot read \(file): there are no words in it."
    case .noSuchSection(let file, let sections):
      guard let first = sections.min(), let last = sections.max() else {
        return "\(file) has no markers such as [1], so it has no sections. Read it whole."
      }
      return "\(file) has no words in those sections. Its sections run from \(first) to \(last)."
    }
  }
}

extension Passage {
  /// Reads a text file, or the selected sections of it.
  package init(file path: String, sections selection: SectionSelection?) throws {
    self.init(try TextFile.text(at: path), sections: selection)
    guard tokens.isEmpty else { return }
    let file = path == "-" ? "standard input" : path
    throw selection == nil
      ? PassageError.noWords(file: file) : .noSuchSection(file: file, sections: sections)
  }
}
