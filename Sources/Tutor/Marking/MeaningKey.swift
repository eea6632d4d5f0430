import Latin
import Study

/// The meanings of a term, against which typed meanings are marked.
struct MeaningKey {
  /// Shorter words are too easily one letter from another word.
  private static let shortestWordToSlipIn = 5
  /// Two letters in the wrong order seldom spell another word.
  private static let shortestWordToSwapIn = 4
  /// More words are a sentence, and finding runs in them takes time with the square of their number.
  private static let longestRun = 40

  private let senses: [Sense]
  private let keys: Set<String>
  private let isTakenWhole: Bool
  /// Whether commas part the clauses of one meaning, and not several meanings.
  private let isSentence: Bool

  /// `cases` gives those that a sense takes, for where the meaning does not say.
  init(
    _ meaning: String, of entry: Entry? = nil, synonyms: [String] = [],
    cases: (Sense) -> Tags = { _ in [] }
  ) {
    isSentence = entry.map { Self.translates(meaning, sentence: $0) } ?? false
    var listed = Sense.offered(by: isSentence ? meaning.replacing(",", with: " ") : meaning)
    for index in listed.indices where listed[index].tags[.case] == nil {
      listed[index].tags = listed[index].tags.union(cases(listed[index]))
    }
    if !listed.isEmpty, !isSentence { listed += Self.senses(of: synonyms, beside: listed) }
    if let subject = entry?.personOfEnding.flatMap(Subject.init) {
      for index in listed.indices { listed[index].allow(subject) }
    }
    isTakenWhole = listed.isEmpty
    senses = isTakenWhole ? [Sense(whole: meaning)] : listed
    keys = Self.keys(of: senses)
  }

  /// A mark for each meaning that was typed, in any order.
  func marks(for typed: String) -> [Mark] {
    if isTakenWhole { return [mark(Sense(whole: typed))] }
    let marks = Sense.list(in: isSentence ? typed.replacing(",", with: " ") : typed).map(mark)
    guard marks.count > 1, marks.contains(where: \.isMistake) else { return marks }
    // A comma that the list left out does no harm.
    let joined = Sense.list(in: typed.replacing(",", with: " ")).map(mark)
    return joined.contains(where: \.isMistake) ? marks : joined
  }

  func accepts(_ typed: String) -> Bool {
    let marks = marks(for: typed)
    return !marks.isEmpty && marks.allSatisfy { $0.kind == .right }
  }

  func sharesSense(with other: MeaningKey) -> Bool {
    !keys.isDisjoint(with: other.keys)
  }

  /// The words of a typed meaning by which other terms can be searched for it.
  static func searchText(of typed: String) -> String {
    let phrases = Sense.list(in: typed).first?.phrases ?? []
    // A number is also among them in digits, which few lists write.
    func rank(_ text: String) -> (Int, Int, String) {
      (text.contains(where: \.isNumber) ? 1 : 0, text.count, text)
    }
    return phrases.map { $0.joined(separator: " ") }.min { rank($0) < rank($1) } ?? ""
  }

  /// Whether the Latin has commas too, or else some clause is too short to translate all of it.
  private static func translates(_ meaning: String, sentence entry: Entry) -> Bool {
    guard meaning.contains(","), entry.isSentence else { return false }
    let length = Entry.words(in: entry.text).count
    return entry.text.contains(",")
      || meaning.split(separator: ",").contains { $0.split(separator: " ").count < length }
  }

  private func mark(_ typed: Sense) -> Mark {
    let senses = typed.tags.isEmpty ? senses : senses.filter { !$0.contradicts(typed) }
    let keys = senses.count == self.senses.count ? keys : Self.keys(of: senses)
    if typed.phrases.contains(where: { Self.isRun($0, of: keys) }) {
      return Mark(.right, typed: typed.text)
    }
    let intended = senses.first { sense in
      sense.phrases.contains { phrase in typed.phrases.contains { Self.isSlip($0, for: phrase) } }
    }
    return Mark(intended == nil ? .wrong : .slip, typed: typed.text, expected: intended?.text)
  }

  /// A synonym takes the cases and numbers of the meanings that it stands for.
  private static func senses(of synonyms: [String], beside own: [Sense]) -> [Sense] {
    let (keys, tags) = (keys(of: own), Tags(own.flatMap(\.tags)))
    return synonyms.flatMap(Sense.list).filter { !$0.keys.isSubset(of: keys) }.map { synonym in
      var synonym = synonym
      synonym.tags = tags
      return synonym
    }
  }

  private static func keys(of senses: [Sense]) -> Set<String> {
    Set(senses.flatMap(\.keys))
  }

  /// Whether the words are one meaning, or several with no more than an *or* or a *to* between.
  private static func isRun(_ typed: [String], of keys: Set<String>) -> Bool {
    let words = typed.map(EnglishSpelling.american)
    guard words.count <= longestRun else { return keys.contains(words.joined()) }
    var starts: Set<Int> = [0]
    for start in words.indices where starts.contains(start) {
      if start > 0, start + 1 < words.count, ["or", "and", "to", "i"].contains(words[start]) {
        starts.insert(start + 1)
      }
      for end in start + 1...words.count where keys.contains(words[start..<end].joined()) {
        starts.insert(end)
      }
    }
    return starts.contains(words.count)
  }

  /// One letter added, dropped, changed or swapped in one long word, and not its first.
  private static func isSlip(_ typed: [String], for phrase: [String]) -> Bool {
    let differing = zip(typed, phrase).filter { $0 != $1 }
    guard typed.count == phrase.count, differing.count == 1, let (word, right) = differing.first
    else { return false }
    let shortest = word.sorted() == right.sorted() ? shortestWordToSwapIn : shortestWordToSlipIn
    return right.count >= shortest && right.allSatisfy(\.isLetter)
      && word.first == right.first && abs(word.count - right.count) <= 1
      && EditDistance.between(Array(word), Array(right)) == 1
  }
}
