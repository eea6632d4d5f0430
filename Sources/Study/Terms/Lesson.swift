import Latin

/// A division of a deck, named as its list names it: `7`, `VIII`, `9b`, `Chapter 7`, `Verbs`.
package struct Lesson: Hashable, Sendable, ExpressibleByStringLiteral {
  package let name: String

  package init(_ name: String) {
    self.name = name
  }

  package init(stringLiteral name: String) {
    self.init(name)
  }

  /// The name as a heading: a bare number gets the word "Lesson".
  package var title: String {
    if case .number = parts.first { "Lesson \(name)" } else { name }
  }

  /// The first number in the name, Arabic or Roman.
  package var number: Int? {
    for case .number(let value) in parts { return value }
    return nil
  }

  /// Text whose byte order is the natural order: 2 before 10, V before IX, 1a before 1b.
  package var sortKey: String {
    var parts = parts[...]
    if parts.count > 1, case .word(let word) = parts.first, Self.labels.contains(word) {
      parts.removeFirst()
    }
    let isOpening = if case .word(let word) = parts.first { word.hasPrefix("intro") } else { false }
    return (isOpening ? "!" : "") + parts.map(\.sortKey).joined(separator: " ")
  }

  /// Whether lessons are the steps of one course, as Anki's subdecks and lists by topic often are
  /// not: most have a number, and the same words before it.
  package static func formCourse(_ lessons: [Lesson]) -> Bool {
    let labels = lessons.filter { $0.number != nil }.map { $0.sortKey.prefix { !$0.isNumber } }
    return labels.count * 2 > lessons.count && Set(labels).count == 1
  }

  /// Words, folded, that only say that a lesson's number follows.
  private static let labels: Set<String> = [
    "cap", "capitulum", "caput", "ch", "chap", "chapter", "kapitel", "lectio", "lektion", "les",
    "lesson", "stage", "unit",
  ]

  private enum Part {
    case number(Int)
    case word(String)

    var sortKey: String {
      switch self {
      case .word(let word): word
      case .number(let value): String(repeating: "0", count: 9 - String(value).count) + "\(value)"
      }
    }
  }

  private var parts: [Part] {
    // A long list has thousands of lessons, and most are plain numbers.
    if name.utf8.count <= 9, let value = UInt(name) { return [.number(Int(value))] }
    return name.split { !$0.isLetter && !$0.isNumber }.flatMap { token -> [Part] in
      if let value = Self.romanValue(of: token) { return [.number(value)] }
      var parts: [Part] = []
      var rest = token
      while let first = rest.first {
        let run = rest.prefix { $0.isNumber == first.isNumber }
        rest = rest.dropFirst(run.count)
        let value = run.count <= 9 ? Int(run) : nil
        parts.append(value.map(Part.number) ?? .word(Spelling.folded(run)))
      }
      return parts
    }
  }

  /// Numerals stop below 90, so that C, D and M stay the letters of "Part C".
  private static func romanValue(of token: Substring) -> Int? {
    token.allSatisfy("IVXLivxl".contains) ? RomanNumeral.value(of: token) : nil
  }
}
