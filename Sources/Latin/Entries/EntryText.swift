/// The words of an entry, sorted from its labels, before anything is known of its grammar.
struct EntryText {
  /// One way of writing an item.
  struct Spelled {
    let word: LatinWord
    /// Written with a hyphen before it: *-āre*.
    let isAbbreviated: Bool
    /// Written with a hyphen after it: *ablāt-*.
    var isStem = false
    /// Where it stands in the entry.
    var source: Substring = ""
  }

  /// One word of the entry with its alternatives. A dash for a missing part has none.
  struct Item {
    var spellings: [Spelled]
    /// How many commas stand before it.
    let group: Int
    let end: String.Index
    /// The *sum* of *secūtus sum*.
    var auxiliary: String?

    var word: LatinWord { spellings.first?.word ?? .empty }
  }

  private(set) var items: [Item] = []
  private(set) var genders: [Tag] = []
  /// Where the first gender is written.
  private(set) var genderLabel: Substring?
  private(set) var isPlural = false
  private(set) var isIndeclinable = false
  private(set) var partOfSpeech: PartOfSpeech?
  /// The numbers of *amō (1)* and *capiō 3/4*.
  private(set) var numbers: [Int] = []
  /// A genitive that is labelled as one: *ingēns, gen. ingentis*.
  private(set) var genitive: Item?
  private(set) var genitivePlural: LatinWord?
  /// Where the first comma, label or note stands.
  private(set) var firstBreak: String.Index?
  /// Whether the commas are those of a sentence: a capital opens it and a stop ends its last word.
  private(set) var isSentence = false

  /// Whether a second noun follows, with a gender of its own: *amīca, -ae f. and amīcus, -ī m.*
  private(set) var isPair = false

  private var group = 0
  private var awaitsAlternative = false
  private var awaitedGenitive: Tag?
  private var hasEndedFirstEntry = false

  init(_ text: String) {
    guard text.utf8.count <= Self.longestEntry else { return }
    for piece in Self.notingGovernedCase(EntryScanner.pieces(of: text[...])) { read(piece) }
    guard let last = items.last, last.group > 0, genders.isEmpty else { return }
    let stops = text[last.end...]
    isSentence = headword.isCapitalized && !stops.isEmpty && stops.allSatisfy(".?!".contains)
  }

  var headword: LatinWord { items.first?.word ?? .empty }
  var hasMacron: Bool { items.contains { $0.word.hasMacron } }

  /// In a closing “m. Abl.” or “c. dat.” the letter is *mit* or *cum*, and no gender.
  private static func notingGovernedCase(_ pieces: [EntryScanner.Piece]) -> [EntryScanner.Piece] {
    guard let index = pieces.lastIndex(where: { ["m", "c", "mit", "cum"].contains($0.text) }),
      index > 0, index + 1 < pieces.count,
      pieces[(index + 1)...].allSatisfy({
        $0.kind != .word || Tag(word: $0.text)?.category == .case
          || [.governedCase, .or].contains(EntryLabel($0.text))
      }), pieces[index + 1].kind == .word, EntryLabel(pieces[index + 1].text) != .or
    else { return pieces }
    return pieces[..<index] + [EntryScanner.Piece(kind: .note, text: pieces[index].text)]
  }

  private mutating func read(_ piece: EntryScanner.Piece) {
    switch piece.kind {
    case .comma:
      group += 1
      awaitsAlternative = false
    case .slash: awaitsAlternative = true
    case .note: read(note: piece.text)
    case .word:
      let label = items.isEmpty ? nil : EntryLabel(piece.text)
      guard let label else { return read(word: piece.text) }
      apply(label, written: piece.text)
    }
    if !items.isEmpty {
      firstBreak = min(firstBreak ?? piece.text.startIndex, piece.text.startIndex)
    }
  }

  private mutating func read(word text: Substring) {
    let spellings = Self.spellings(of: text)
    let item = Item(spellings: spellings, group: group, end: text.endIndex)
    defer { (awaitsAlternative, awaitedGenitive) = (false, nil) }
    if awaitedGenitive == .plural {
      genitivePlural = item.word
    } else if awaitedGenitive == .singular {
      genitive = item
    } else if !genders.isEmpty, items.count > 1 {
      // What follows the gender is a remark or a second entry.
      hasEndedFirstEntry = true
    } else if awaitsAlternative, !items.isEmpty {
      items[items.count - 1].spellings += spellings
    } else if let last = items.last, items.count > 1, last.group == group,
      Self.auxiliaries.contains(item.word), last.spellings.last?.word.ends("us", "um") == true
    {
      items[items.count - 1].auxiliary = item.word.text
    } else {
      items.append(item)
    }
  }

  /// Brackets count only if they hold labels alone, a genitive, or the parts of the headword.
  private mutating func read(note: Substring) {
    guard note.first == "(" || note.first == "[", !items.isEmpty else { return }
    let pieces = EntryScanner.pieces(of: note.dropFirst())
    let words = pieces.filter { $0.kind == .word }
    guard let first = words.first, !pieces.contains(where: { $0.kind == .note }) else { return }
    let labels = words.compactMap { EntryLabel($0.text) }
    if labels.count == words.count {
      // In “(m. Abl.)” the m is German for “with”.
      if !labels.contains(.governedCase), labels.last != .genitive {
        for (label, word) in zip(labels, words) { apply(label, written: word.text) }
      }
    } else if words.count == 1, isOtherFormOfLastPart(first.text) {
      awaitsAlternative = true
      read(word: first.text)
    } else if EntryLabel(first.text) == .genitive || continuesHeadword(first.text) {
      // A word that ends as the headword does is another spelling of it: adloquor (alloquor).
      awaitsAlternative =
        words.count == 1 && LatinWord(first.text).key.suffix(3) == headword.key.suffix(3)
      if !awaitsAlternative { group += 1 }
      for piece in pieces { read(piece) }
    }
    awaitedGenitive = nil
  }

  /// A second perfect or supine: *petīvī (petiī)*, *lautum (lōtum)*.
  private func isOtherFormOfLastPart(_ text: Substring) -> Bool {
    guard items.count > 2, let last = items.last?.word else { return false }
    let word = LatinWord(text)
    return ["i", "tum", "sum"].contains { word.ends($0) && last.ends($0) }
      && (text.first == "-" || word.key == "iui" || word.sharedLength(with: last) > 0)
  }

  private func continuesHeadword(_ text: Substring) -> Bool {
    items.count == 1 && EntryLabel(text) == nil
      && (text.first == "-" || LatinWord(text).sharedLength(with: headword) > 0)
  }

  private mutating func apply(_ label: EntryLabel, written: Substring) {
    awaitsAlternative = label == .or
    switch label {
    case .gender(let tags, let isPlural):
      isPair = hasEndedFirstEntry
      guard !isPair else { return }
      genderLabel = genderLabel ?? written
      genders += tags.filter { !genders.contains($0) }
      self.isPlural = self.isPlural || isPlural
    case .plural where awaitedGenitive != nil: awaitedGenitive = .plural
    case .plural: isPlural = isPlural || !hasEndedFirstEntry
    case .genitive: awaitedGenitive = .singular
    case .indeclinable: isIndeclinable = true
    case .number(let number): numbers.append(number)
    case .partOfSpeech(let stated): partOfSpeech = partOfSpeech ?? stated
    case .or, .governedCase, .remark: break
    }
  }

  /// Anything longer is a sentence.
  private static let longestEntry = 240
  static let auxiliaries: WordSet = "sum est esse"

  private static func spellings(of text: Substring) -> [Spelled] {
    // A hyphen within a word only shows its joints: rēg-is, ab-īre.
    var letters = String(text)
    if text.unicodeScalars.contains(where: isDash) {
      letters.unicodeScalars.removeAll(where: isDash)
    }
    // A star or a number tells homographs apart: appellō2.
    if letters.last?.isNumber == true { letters.removeLast() }
    while letters.last == "*" { letters.removeLast() }
    if letters.count > 1, !letters.contains(where: \.isLowercase) { letters = letters.lowercased() }
    guard !letters.isEmpty else { return [] }
    var variants = [letters]
    if let open = letters.firstIndex(of: "("), let close = letters[open...].firstIndex(of: ")") {
      variants = [letters.filter { $0 != "(" && $0 != ")" }]
      variants.append(String(letters[..<open] + letters[close...].dropFirst()))
    }
    // A stray accent or a letter such as ß would put a word out of step with its folded spelling.
    let words = variants.map { LatinWord(Spelling.withoutLigatures($0)) }.filter {
      $0.text.count == $0.count
    }
    return words.map {
      Spelled(
        word: $0, isAbbreviated: text.unicodeScalars.first.map(isDash) == true,
        isStem: text.unicodeScalars.last.map(isDash) == true, source: text)
    }
  }

  private static func isDash(_ scalar: Unicode.Scalar) -> Bool {
    switch scalar {
    case "-", "~", "\u{2010}"..."\u{2015}": true
    default: false
    }
  }
}
