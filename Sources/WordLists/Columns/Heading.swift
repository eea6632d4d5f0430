import Latin
import Study

/// A row that stands between the words of a list.
enum Heading: Equatable {
  /// `Chapter IV`, `Lektion 3: Im Circus`, `12`
  case lesson(Lesson)
  /// `Nouns`
  case partOfSpeech(PartOfSpeech)
  /// `## Animals`, `[Animals]`
  case topic(String)
  case comment
  /// A line drawn across the page.
  case rule

  /// Reads a row as a heading; nil for what may be a word.
  init?(_ cells: [String]) {
    guard let start = cells.firstIndex(where: { !CellText.isBlank($0) }) else {
      self = .rule
      return
    }
    let first = cells[start]
    let others = cells[(start + 1)...].count { !CellText.isBlank($0) }
    if others <= 1, let lesson = Self.numberedLesson(in: first) {
      self = .lesson(lesson)
    } else if others == 0, let heading = Self(alone: CellText.cleaned(first)) {
      self = heading
    } else if Self.isComment(first) {
      self = .comment
    } else if cells.allSatisfy({ !$0.containsByte { $0.isLetter || $0.isDigit } }) {
      self = .rule
    } else {
      return nil
    }
  }

  private init?(alone text: String) {
    let name = Self.undecorated(text)
    let isDecorated = ["##", "[", "@", "==", "--", "**"].contains(where: text.hasPrefix)
    if name.isEmpty {
      self = .rule
    } else if Self.isNumber(name) {
      self = .lesson(Lesson(name))
    } else if let lesson = Self.lesson(afterBookIn: name) {
      self = .lesson(lesson)
    } else if text.first?.isLowercase != true || text.last == "s" || text.last == ":",
      let part = GrammarLabel.partOfSpeech(announcedBy: CellText.words(in: name))
    {
      self = .partOfSpeech(part)
    } else if isDecorated || text.hasSuffix(":"), name.count <= 40 {
      self = .topic(name)
    } else {
      return nil
    }
  }

  /// Whether a cell names a lesson: `7`, `IX`, `9b`, `2.1`, `I 09`, `Chapter 7`.
  static func namesLesson(_ cell: String) -> Bool {
    guard cell.utf8.count <= 60 else { return false }
    let parts = cell.split { !$0.isLetter && !$0.isNumber }
    let isCode = parts.count <= 3 && !cell.contains(", ") && parts.first.map(isNumber) == true
    return (isCode && parts.allSatisfy { $0.count <= 4 || isNumber($0) })
      || numberedLesson(in: cell) != nil
  }

  /// The lesson that begins a text, without the title that may follow it.
  private static func numberedLesson(in text: String) -> Lesson? {
    // This runs for every row of a list, and its first word nearly always settles the matter.
    guard labels.contains(CellText.firstWord(of: text)) else { return nil }
    let name = undecorated(CellText.cleaned(text))
    let number = name.drop(while: \.isLetter).drop { $0 == "." || $0 == " " || $0 == "_" }
    guard name.first?.isLetter == true else { return nil }
    var token = number.prefix { $0.isLetter || $0.isNumber || $0 == "." || $0 == "-" }
    while token.last == "." || token.last == "-" { token.removeLast() }
    let firstPart = token.prefix { $0 != "." && $0 != "-" }
    if isNumber(firstPart) { return Lesson(String(name[..<token.endIndex])) }
    return spelledNumbers.firstIndex(of: token.lowercased()).map {
      Lesson("\(name.prefix(while: \.isLetter)) \($0 + 1)")
    }
  }

  /// The lesson in `Wheelock Chapter 6` or `Vocabulary for Stage 2`.
  private static func lesson(afterBookIn name: String) -> Lesson? {
    guard name.first?.isUppercase == true else { return nil }
    let words = name.split(separator: " ", maxSplits: 8)
    let book = words.prefix(4).prefix { $0.allSatisfy { $0.isLetter || $0.isNumber || $0 == "'" } }
    return book.indices.lazy.compactMap {
      numberedLesson(in: words.dropFirst($0 + 1).joined(separator: " "))
    }.first
  }

  /// Digits with perhaps a letter after them, or a Roman numeral in capitals.
  private static func isNumber(_ token: some StringProtocol) -> Bool {
    let digits = token.utf8.prefix { $0.isDigit }.count
    if digits > 0 { return digits <= 6 && token.utf8.count <= digits + 1 }
    return !token.isEmpty && token.count <= 8 && token.allSatisfy("IVXL".contains)
  }

  private static func isComment(_ cell: String) -> Bool {
    guard cell.utf8.first?.isLetter != true else { return false }
    let start = cell.utf8.drop { $0 == .space }
    if start.first == UInt8(ascii: "#") {
      return start.dropFirst().first?.isDigit != true && !CellText.isFormulaError(cell)
    }
    return start.starts(with: "//".utf8) || start.starts(with: "% ".utf8)
  }

  private static func undecorated(_ text: String) -> String {
    var name = text.drop { !$0.isLetter && !$0.isNumber }
    while let last = name.last, !last.isLetter, !last.isNumber, last != ")" { name.removeLast() }
    return String(name)
  }

  private static let labels: Set<String> = [
    "cap", "capitolo", "capitulo", "capítulo", "capitulum", "caput", "ch", "chap", "chapitre",
    "chapter", "hoofdstuk", "kapitel", "leccion", "lección", "lecon", "leçon", "lectio", "lēctiō",
    "lektion", "les", "lesson", "level", "lezione", "list", "module", "part", "section", "set",
    "stage", "unidad", "unit", "unità", "week",
  ]

  private static let spelledNumbers = [
    "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
    "twenty",
  ]
}
