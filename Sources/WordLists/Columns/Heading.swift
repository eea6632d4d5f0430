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

  /// A longer line is a remark.
  private static let longestTopic = 40

  /// Reads a row as a heading; nil for what may be a word.
  ///
  /// Where `wordsBegin` in the first column, a lesson there is a heading whatever stands beside it.
  init?(_ cells: [String], wordsBegin: Bool = false) {
    guard let start = cells.firstIndex(where: { !CellText.isBlank($0) }) else {
      self = .rule
      return
    }
    let first = cells[start]
    let others = cells[(start + 1)...].count { !CellText.isBlank($0) }
    if first.hasPrefix("[^") {
      self = .comment
    } else if others <= 1 || wordsBegin && start == 0 && first.utf8.first?.isCapital == true,
      let lesson = Self.numberedLesson(in: first)
    {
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
    } else if Self.isNumber(name) || Self.isLessonCode(name) {
      self = .lesson(Lesson(name))
    } else if let lesson = Self.lesson(afterBookIn: name) {
      self = .lesson(lesson)
    } else if text.first?.isLowercase != true || text.last == "s" || text.last == ":",
      let part = GrammarLabel.partOfSpeech(announcedBy: Spelling.plainWords(in: name))
    {
      self = .partOfSpeech(part)
    } else if isDecorated || text.hasSuffix(":"), name.count <= Self.longestTopic {
      self = .topic(name)
    } else {
      return nil
    }
  }

  /// Whether a line that is no heading by its text could be one by its place.
  static func mayBeTopic(_ text: String) -> Bool {
    text.count <= longestTopic && text.first?.isUppercase == true && Heading([text]) == nil
  }

  /// Whether a cell names a lesson: `7`, `IX`, `9b`, `2.1`, `I 09`, `Chapter 7`.
  static func namesLesson(_ cell: String) -> Bool {
    guard cell.utf8.count <= ColumnName.longest else { return false }
    let parts = cell.split { !$0.isLetter && !$0.isNumber }
    let isCode = parts.count <= 3 && !cell.contains(", ") && parts.first.map(isNumber) == true
    return (isCode && parts.allSatisfy { $0.count <= 4 || isNumber($0) })
      || numberedLesson(in: cell) != nil
  }

  /// No book has so many lessons, so a greater number is a rank or a frequency.
  static let lessonNumbers = 0..<200

  /// `L12`, `K 3`: the initial of a word for a lesson, and its number.
  static func isLessonCode(_ cell: String) -> Bool {
    cell.first.map("CKLSUWcklsuw".contains) == true
      && Int(cell.dropFirst().drop(while: ". ".contains)).map(lessonNumbers.contains) == true
  }

  /// The lesson that begins a text, without the title that may follow it.
  private static func numberedLesson(in text: String) -> Lesson? {
    // This runs for every row of a list, and its first word nearly always settles the matter.
    guard labels.contains(CellText.firstWord(of: text)) else { return nil }
    let name = undecorated(CellText.cleaned(text))
    guard name.first?.isLetter == true else { return lesson(afterOrdinalIn: name) }
    let label = name.prefix(while: \.isLetter)
    let number = name[label.endIndex...].drop(while: ". _#".contains)
    var token = number.prefix { $0.isLetter || $0.isNumber || $0 == "." || $0 == "-" }
    while token.last == "." || token.last == "-" { token.removeLast() }
    let firstPart = token.prefix { $0 != "." && $0 != "-" }
    if isNumber(firstPart) { return Lesson(name[..<token.endIndex].filter { $0 != "#" }) }
    guard let value = spelledNumber(token) else { return nil }
    // Thirteenth is `tertium decimum`.
    let isTeen =
      spelledNumber(number[token.endIndex...].dropFirst().prefix(while: \.isLetter)) == 10
    return Lesson("\(label) \(isTeen ? value + 10 : value)")
  }

  /// The lesson in `3. Lektion`. In a numbered list `3. caput` is a word, so the capital counts.
  private static func lesson(afterOrdinalIn name: String) -> Lesson? {
    let words = name.split(separator: " ")
    guard words.count == 2, words[0].last == ".", let number = Int(words[0].dropLast()),
      words[1].first?.isUppercase == true, ordinalLabels.contains(words[1].lowercased())
    else { return nil }
    return Lesson("\(words[1]) \(number)")
  }

  /// The value of `three`, or of `tertium` and `TERTIA`.
  private static func spelledNumber(_ word: Substring) -> Int? {
    englishNumbers.firstIndex(of: word.lowercased()).map { $0 + 1 } ?? Ordinal.value(of: word)
  }

  /// The lesson in `Wheelock Chapter 6`, `Vocabulary for Stage 2` or `Book 1, Chapter 2`.
  private static func lesson(afterBookIn name: String) -> Lesson? {
    guard name.first?.isUppercase == true else { return nil }
    let words = name.split(separator: " ", maxSplits: 8)
    let book = words.prefix(4).prefix {
      $0.allSatisfy { $0.isLetter || $0.isNumber || "'’,".contains($0) }
    }
    for end in book.indices {
      let rest = words.dropFirst(end + 1).joined(separator: " ")
      guard let lesson = numberedLesson(in: rest) else { continue }
      // Each volume counts its chapters anew.
      let isVolume = volumeLabels.contains(book[0].lowercased())
      return isVolume ? Lesson((book[...end] + [lesson.name[...]]).joined(separator: " ")) : lesson
    }
    return nil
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
    return ["//", "% ", "```"].contains { start.starts(with: $0.utf8) }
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
    "stage", "unidad", "unit", "unità", "week", "capitvlvm", "capvt", "pensum", "séquence",
    "sequence", "tekst", "tema", "text", "texte", "unité", "vocab", "vocabulary", "vokabeln",
    "woche", "wortschatz",
  ]

  private static let ordinalLabels: Set<String> = ["kapitel", "lektion", "woche"]
  private static let volumeLabels: Set<String> = [
    "book", "boek", "buch", "liber", "libro", "livre",
  ]

  private static let englishNumbers = [
    "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
    "twenty",
  ]
}
