/// A line of a text file that is not empty, and what it is there for.
struct SourceLine {
  enum Role {
    case body
    /// A title, or the greeting of a letter.
    case heading
    /// A number alone, a row of links to chapters, a web page's footer.
    case furniture
  }

  /// Without the white space around it.
  let text: Substring
  /// What stands between its spaces; of a long line, only the beginning.
  let words: [Substring]
  private(set) var role = Role.body

  /// No title has more words than this.
  private static let longestTitle = 14
  /// Small words of English that are not Latin.
  private static let english: Set<String> = [
    "the", "of", "and", "by", "with", "from", "this", "page",
  ]

  static func all(in text: String) -> [SourceLine] {
    let scalars = text.unicodeScalars.split {
      $0 == "\n" || $0 == "\r" || $0 == "\u{2028}" || $0 == "\u{2029}"
    }
    var lines = scalars.compactMap(SourceLine.init)
    // An inscription is in capitals throughout.
    let hasSmallLetters =
      lines.count(where: \.isInCapitals) * 2 < lines.count
      || lines.contains { $0.words.count > longestTitle && !$0.isInCapitals }
    for index in lines.indices {
      let line = lines[index]
      if !line.text.contains(where: \.isLetter) {
        lines[index].role = line.text.contains(where: \.isNumber) ? .furniture : .heading
      } else if line.isEnglish || (hasSmallLetters && line.isInCapitals) || line.namesDivision {
        lines[index].role = .heading
      }
    }
    guard var first = lines.firstIndex(where: { $0.role == .body && !$0.looksLikeTitle }),
      var last = lines.lastIndex(where: { $0.role == .body && !$0.looksLikeTitle })
    else { return lines }
    // A title or a footer is set off from the text by an empty line.
    func isJoined(_ index: Int, to other: Int) -> Bool {
      guard lines.indices.contains(other), lines[other].role == .body else { return false }
      let gap = text[
        lines[min(index, other)].text.endIndex..<lines[max(index, other)].text.startIndex]
      return gap.count(where: \.isNewline) < 2
    }
    while isJoined(first, to: first - 1) { first -= 1 }
    while isJoined(last, to: last + 1) { last += 1 }
    for index in 0..<first where lines[index].role == .body { lines[index].role = .heading }
    for index in last + 1..<lines.count { lines[index].role = .furniture }
    return lines
  }

  private init?(_ line: Substring.UnicodeScalarView) {
    var line = line.drop(while: \.properties.isWhitespace)
    while line.last?.properties.isWhitespace == true { line = line.dropLast() }
    guard !line.isEmpty else { return nil }
    text = Substring(line)
    words = line.split(maxSplits: Self.longestTitle, whereSeparator: \.properties.isWhitespace).map(
      Substring.init)
  }

  /// In characters, without any number or the spaces before it.
  var length: Int { words.filter { Int($0) == nil }.reduce(-1) { $0 + $1.count + 1 } }

  /// The numbers at its end and at its start, bare or in round brackets.
  var printedNumbers: [(value: Int, range: Range<String.Index>)] {
    [words[words.count - 1], words[0]].compactMap { word in
      let digits = word.first == "(" && word.last == ")" ? word.dropFirst().dropLast() : word
      return Self.number(digits).map { ($0, word.startIndex..<word.endIndex) }
    }
  }

  /// The value of a few figures, and of nothing else.
  static func number(_ text: Substring) -> Int? {
    text.utf8.count <= 6 && text.first?.isNumber == true ? Int(text) : nil
  }

  private var isShort: Bool { words.count <= Self.longestTitle }

  private var isInCapitals: Bool {
    !text.contains(where: \.isLowercase) && text.contains(where: \.isLetter)
  }

  /// *Caput 3*, *Liber II*.
  private var namesDivision: Bool {
    words.count == 2 && SectionMarker.divisions.contains(words[0].lowercased())
      && SectionMarker.value(of: words[1]) != nil
  }

  /// English has one of its commonest words in so many, and Latin hardly any.
  private static let wordsForOneEnglish = 5

  private var isEnglish: Bool {
    text.hasPrefix("http") || text.hasPrefix("©")
      || words.prefix(Self.longestTitle).count { Self.english.contains($0.lowercased()) }
        * Self.wordsForOneEnglish
        >= words.count
  }

  /// Every longer word has a capital, and there is no stop at the end: *In Catilinam I*.
  private var looksLikeTitle: Bool {
    isShort && text.last.map { $0.isLetter || $0.isNumber } == true
      && words.first?.first?.isUppercase == true
      && words.allSatisfy { $0.count <= 3 || $0.first?.isLowercase != true }
      && words.last?.first?.isLowercase != true
  }
}
