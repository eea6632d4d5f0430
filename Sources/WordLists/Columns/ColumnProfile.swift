import Latin

/// What a sample of one column's cells shows about the column.
struct ColumnProfile {
  enum Kind {
    case empty, number, gender, partOfSpeech
    /// A few values that come again and again.
    case category
    case text
  }

  let index: Int
  let name: ColumnName?
  /// One for each row of the sample, cleaned; some may be empty.
  let cells: [String]
  private(set) var kind = Kind.empty
  /// The mean over the cells that have words, from -1 to 1.
  private(set) var latinity = 0.0
  private(set) var meanWordCount = 0.0
  private let filled: [String]

  init(index: Int, name: ColumnName?, cells: [String], judge: Latinity) {
    self.index = index
    self.name = name
    self.cells = cells
    filled = cells.filter { !$0.isEmpty && !CellText.isPlaceholder($0) }
    guard !filled.isEmpty else { return }
    let evidence = filled.map(judge.evidence)
    latinity =
      evidence.reduce(0) { $0 + $1.score } / Double(max(1, evidence.count { $0.wordCount > 0 }))
    meanWordCount = Double(evidence.reduce(0) { $0 + $1.wordCount }) / Double(filled.count)
    kind = findKind()
  }

  /// The share of rows that have something in this column.
  var fill: Double { Double(filled.count) / Double(max(1, cells.count)) }

  /// The number of different values over the number of cells that are filled.
  var variety: Double { Double(Set(filled).count) / Double(max(1, filled.count)) }

  /// Whether equal values stand together, as the lessons of a list in lesson order do.
  var isGrouped: Bool {
    let changes = zip(filled, filled.dropFirst()).count { $0 != $1 }
    return changes < Set(filled).count + filled.count / 20
  }

  /// The share of cells such as `w_017` or a link, which belong to a row and say nothing.
  var shareOfCodes: Double {
    share { ($0.utf8.contains(where: \.isDigit) || $0.hasPrefix("http")) && !$0.contains(" ") }
  }

  /// Whether every row has the same name, such as that of the book.
  var isOneName: Bool {
    filled.count > 2 && Set(filled).count == 1 && filled[0].first?.isUppercase == true
  }

  /// The share of cells that are sentences, as examples are and entries and meanings are not.
  var shareOfSentences: Double {
    share { cell in
      guard ".!?".contains(cell.last ?? " "), !cell.contains(",") else { return false }
      let words = cell.split(separator: " ")
      let isShortSentence =
        words.count >= 3 && cell.first?.isUppercase == true && words[words.count - 1].count > 3
      return cell.count > 25 || isShortSentence
    }
  }

  /// Whether the cells are the letters that divide a lesson: `a`, `b`, `c(ii)`; but `i` alone is
  /// the ending of a genitive, and `m` a gender.
  var isLikeSections: Bool {
    name == nil && kind == .category
      && share { $0.prefix(while: \.isLetter).count == 1 && $0.first?.isASCII == true } > 0.8
      && share { $0 == "i" } < 0.5 && share { GrammarLabel($0).gender == "m." } < 0.15
  }

  /// Whether the cells are endings without their hyphens, which by themselves look like English.
  var isLikeEndings: Bool {
    share { Self.endings.contains(Spelling.folded($0)) } >= 0.7 && Set(filled).count > 1
  }

  /// Whether the cells are forms with commas between them, and not phrases.
  var isLikeParts: Bool {
    let isForm = { (part: Substring) in
      part.split(separator: " ").count { !["sum", "est", "pl."].contains($0) } <= 1
    }
    return share { $0.split(separator: ",").allSatisfy(isForm) } >= 0.8
  }

  var holdsWords: Bool { kind == .text || kind == .category }

  /// The share of filled cells that pass a test.
  func share(where test: (String) -> Bool) -> Double {
    Double(filled.count(where: test)) / Double(max(1, filled.count))
  }

  /// Whether most cells only say again what those of another column say.
  func isContained(in other: ColumnProfile) -> Bool {
    let pairs = zip(cells, other.cells).filter { !$0.isEmpty && !$1.isEmpty }.prefix(40)
    let repeats = pairs.count {
      Set(Spelling.plainWords(in: $0)).isSubset(of: Spelling.plainWords(in: $1))
    }
    return pairs.count >= 2 && Double(repeats) >= 0.75 * Double(pairs.count)
  }

  /// Whether another column has this one's words as part of whole entries.
  func isHeadword(of other: ColumnProfile) -> Bool {
    other.meanWordCount > meanWordCount + 0.2 && isContained(in: other)
  }

  /// Whether this column has forms or examples of another's words.
  func sharesStems(with other: ColumnProfile) -> Bool {
    let pairs = zip(cells, other.cells).filter { !$0.isEmpty && !$1.isEmpty }
    let related = pairs.count { cell, otherCell in
      cell.hasPrefix("-") || Spelling.folded(cell).contains(Spelling.folded(otherCell).prefix(3))
    }
    return related * 3 > pairs.count
  }

  private static let endings: Set<String> = [
    "ae", "i", "ii", "is", "us", "ei", "arum", "orum", "um", "ium", "uum", "onis", "inis", "atis",
    "oris", "eris",
  ]

  private func findKind() -> Kind {
    let some = stride(from: 0, to: filled.count, by: 1 + filled.count / 50).map { filled[$0] }
    func share(_ test: (String) -> Bool) -> Double {
      Double(some.count(where: test)) / Double(some.count)
    }
    if share({ Heading.namesLesson($0) || !$0.utf8.contains(where: \.isLetter) }) >= 0.7 {
      return .number
    }
    let labels = Dictionary(uniqueKeysWithValues: Set(some).map { ($0, GrammarLabel($0)) })
    let genders = Set(labels.values.filter { $0.partOfSpeech == nil }.map(\.gender))
    let hasVerbs = genders.contains("f.") && labels.values.contains { $0.partOfSpeech == .verb }
    // Where nouns have their gender, verbs may have their conjugation.
    let gendered = share { labels[$0]?.isOnlyGender == true }
    if gendered >= 0.3, gendered + share({ labels[$0]?.isOnlyClass == true }) >= 0.85, !hasVerbs,
      name == .gender || !genders.isDisjoint(with: ["m.", "f."])
    {
      return .gender
    }
    let named = share { labels[$0]?.isLabel == true }
    // Letters that divide a lesson have `c` and `f` among them, but no masculine.
    let isVaried = genders.contains("m.") || labels.values.contains { $0.partOfSpeech != nil }
    // Where nouns have their gender and verbs their perfect, a column is still part of the entry.
    if named >= 0.6, isVaried, latinity < 0.3 || share({ labels[$0]?.partOfSpeech != nil }) >= 0.3 {
      return .partOfSpeech
    }
    return filled.count >= 12 && variety <= 0.35 ? .category : .text
  }
}
