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
  /// The share of cells that are Latin, less the share that are in another language.
  private(set) var latinity = 0.0
  private(set) var meanWordCount = 0.0
  private let filled: [String]

  /// In fewer rows, values repeat by chance.
  private static let leastForCategory = 12
  /// A cell with a full stop that is longer than this is a sentence, and not an abbreviation.
  private static let longestAbbreviated = 25

  /// Without a judge, where the roles are known already, the column has no language.
  init(index: Int, name: ColumnName?, cells: [String], judge: Judge?) {
    self.index = index
    self.name = name
    self.cells = cells
    filled = cells.filter { !$0.isEmpty && !CellText.isPlaceholder($0) }
    let sample = filled.sample
    guard !sample.isEmpty else { return }
    let languages = sample.map { judge?.language(of: $0) }
    latinity = languages.share { $0 == .latin } - languages.share { $0 == .other }
    let words = sample.flatMap { $0.utf8.split { !$0.isLetter } }.count { $0.count > 1 }
    meanWordCount = Double(words) / Double(sample.count)
    kind = findKind(of: sample)
  }

  var language: Judge.Language? {
    abs(latinity) < Share.some ? nil : latinity > 0 ? .latin : .other
  }

  var holdsWords: Bool { kind == .text || kind == .category }

  /// The share of rows that have something in this column.
  var fill: Double { Double(filled.count) / Double(max(1, cells.count)) }

  /// The number of different values over the number of cells that are filled.
  var variety: Double { Double(Set(filled).count) / Double(max(1, filled.count)) }

  /// Whether equal values stand together, as the lessons of a list in lesson order do.
  var isGrouped: Bool {
    let runs = 1 + zip(filled, filled.dropFirst()).count { $0 != $1 }
    return Double(Set(filled).count) / Double(runs) >= Share.nearlyAll
  }

  /// The share of filled cells that pass a test.
  func share(where test: (String) -> Bool) -> Double { filled.share(where: test) }

  /// The share of cells such as `w_017` or a link, which belong to a row and say nothing.
  var shareOfCodes: Double {
    share { cell in
      // A word may have a number, as homographs do in a dictionary: `liber2`.
      let number = cell.utf8.drop(while: \.isLetter)
      let isWord = cell.utf8.count - number.count > 3 && number.allSatisfy(\.isDigit)
      return (number.contains(where: \.isDigit) && !isWord || cell.hasPrefix("http"))
        && !cell.contains(" ")
    }
  }

  /// The share of cells that are sentences, as examples are and entries and meanings are not.
  var shareOfSentences: Double {
    share { cell in
      guard ".!?".contains(cell.last ?? " "), !cell.contains(",") else { return false }
      let words = cell.split(separator: " ")
      let isShortSentence =
        words.count >= 3 && cell.first?.isUppercase == true && words[words.count - 1].count > 3
      return cell.count > Self.longestAbbreviated || isShortSentence
    }
  }

  /// The share of rows in which the lexicon finds the meaning of another column's Latin here.
  func shareOfGlosses(of latin: ColumnProfile, judge: Judge) -> Double {
    pairs(with: latin).share { judge.isGloss($0, of: $1) }
  }

  /// Whether the rows repeat a name or a few, such as those of a book's volumes.
  var isOneName: Bool {
    filled.count > 2 && share { $0.first?.isUppercase == true } >= Share.nearlyAll
      && (kind == .category || variety < Share.most && Set(filled).count <= 2)
  }

  /// Whether the cells are the letters that divide a lesson: `a`, `b`, `c(ii)`; but `i` alone is
  /// the ending of a genitive, and `m` a gender.
  var isLikeSections: Bool {
    name == nil && kind == .category
      && share { $0.prefix(while: \.isLetter).count == 1 && $0.first?.isASCII == true }
        > Share.nearlyAll
      && share { $0 == "i" } < Share.most && share { GrammarLabel($0).gender == "m." } < Share.some
  }

  /// Whether the cells are endings without their hyphens, which by themselves look like English.
  var isLikeEndings: Bool {
    share(where: WordShape.isEnding) > Share.most && Set(filled).count > 1 && !isLikeSections
  }

  /// Whether the cells are forms with commas between them, and not phrases.
  var isLikeParts: Bool {
    share { $0.split(separator: ",").allSatisfy(WordShape.isOneForm) } >= Share.nearlyAll
  }

  /// Whether the cells only say again what those of another column say.
  func isContained(in other: ColumnProfile) -> Bool {
    let pairs = pairs(with: other)
    return pairs.count >= 2
      && pairs.share { Set(Spelling.plainWords(in: $0)).isSubset(of: Spelling.plainWords(in: $1)) }
        >= 1 - Share.some
  }

  /// Whether another column has this one's words as part of whole entries.
  func isHeadword(of other: ColumnProfile) -> Bool {
    other.meanWordCount >= meanWordCount + Share.some && isContained(in: other)
  }

  /// Whether this column has forms or examples of another's words.
  func sharesStems(with other: ColumnProfile) -> Bool {
    pairs(with: other).share { cell, otherCell in
      cell.hasPrefix("-") || Spelling.folded(cell).contains(Spelling.folded(otherCell).prefix(3))
    } > Share.some
  }

  private func pairs(with other: ColumnProfile) -> [(String, String)] {
    zip(cells, other.cells).filter { !$0.isEmpty && !$1.isEmpty }.sample
  }

  private func findKind(of sample: [String]) -> Kind {
    let numbers = sample.share { Heading.namesLesson($0) || !$0.utf8.contains(where: \.isLetter) }
    if numbers > Share.most { return .number }
    let labels = sample.map(GrammarLabel.init)
    let genders = Set(labels.filter { $0.partOfSpeech == nil }.map(\.gender))
    let hasVerbs = genders.contains("f.") && labels.contains { $0.partOfSpeech == .verb }
    // Where nouns have their gender, verbs may have their conjugation.
    if labels.share(where: \.isOnlyGender) >= Share.some, !hasVerbs,
      labels.share(where: { $0.isOnlyGender || $0.isOnlyClass }) >= Share.nearlyAll,
      name == .gender || !genders.isDisjoint(with: ["m.", "f."])
    {
      return .gender
    }
    // Letters that divide a lesson have `c` and `f` among them, but no masculine. And where nouns
    // have their gender and verbs their perfect, a column is still part of the entry.
    let named = labels.share { $0.partOfSpeech != nil }
    if labels.share(where: \.isLabel) > Share.most, genders.contains("m.") || named > 0,
      language != .latin || named >= Share.some
    {
      return .partOfSpeech
    }
    return filled.count >= Self.leastForCategory && variety <= Share.some ? .category : .text
  }
}
