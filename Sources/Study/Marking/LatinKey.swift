import Latin

/// Marks typed Latin against an entry. Case, u and v, i and j never matter, and endings always do.
struct LatinKey {
  /// One place in an answer, with the spellings that fill it. The first is the one to show.
  private struct Slot {
    let label: String?
    let spellings: [[String]]

    init(_ label: String?, _ spellings: [String]) {
      self.label = label
      self.spellings = spellings.map(LatinKey.words).filter { !$0.isEmpty }
    }

    var shown: String? { spellings.first?.joined(separator: " ") }
  }

  private let entry: Entry
  private let heedsMacrons: Bool
  private let unmarkedIsShort: Bool

  init(_ entry: Entry, heedsMacrons: Bool = false, listMarksAllMacrons: Bool = false) {
    self.entry = entry
    self.heedsMacrons = heedsMacrons
    unmarkedIsShort = listMarksAllMacrons && !Macrons.areMissing(in: entry.text)
  }

  /// The headword, alone or with parts that follow it.
  func marksForHeadword(_ typed: String) -> [Mark] {
    let all = Self.words(in: typed)
    var words = all[...]
    guard let head = take(headword, from: &words) else {
      // A meaning may be written only in signs or digits, and so may its Latin.
      let isRight = all.isEmpty && !typed.isEmpty && typed == entry.text
      let shown = all.prefix(headword.spellings.first?.count ?? 0).joined(separator: " ")
      return [
        Mark(
          isRight ? .right : .wrong, typed: shown.isEmpty ? typed : shown, expected: entry.headword)
      ]
    }
    let marks = [head] + parts.compactMap { take($0, from: &words) }
    guard !words.isEmpty else { return marks }
    let asWritten = Slot(nil, [Self.words(in: entry.text).prefix(all.count).joined(separator: " ")])
    var again = all[...]
    if let whole = take(asWritten, from: &again), again.isEmpty { return [whole] }
    return marks + self.marks(forExtra: words)
  }

  /// Every principal part in order, with or without the headword before them.
  func marksForParts(_ typed: String) -> [Mark] {
    var words = Self.words(in: typed)[...]
    let withoutHeadword = marks(forParts: words)
    guard let head = take(headword, from: &words, repeating: false) else { return withoutHeadword }
    let withHeadword = [head] + marks(forParts: words)
    func faults(_ marks: [Mark]) -> Int { marks.count { $0.kind == .wrong || $0.kind == .missing } }
    return faults(withoutHeadword) < faults(withHeadword) ? withoutHeadword : withHeadword
  }

  /// One form, in any of its spellings.
  func marksForForm(_ typed: String, spellings: [String]) -> [Mark] {
    let slot = Slot(nil, spellings)
    var words = Self.words(in: typed)[...]
    if let mark = take(slot, from: &words), words.isEmpty { return [mark] }
    return [Mark(.wrong, typed: typed, expected: slot.shown)]
  }

  func acceptsHeadword(_ typed: String) -> Bool {
    marksForHeadword(typed).allSatisfy { $0.kind == .right }
  }

  /// A word without principal parts may be listed in several spellings: *ā, ab, abs*.
  private var headword: Slot {
    let uninflected: [PartOfSpeech?] = [.preposition, .conjunction, .adverb, .interjection, nil]
    let listsVariants = entry.principalParts.isEmpty && uninflected.contains(entry.partOfSpeech)
    let variants = (listsVariants ? entry.text : entry.headword).prefix { !"([+".contains($0) }
      .split { $0 == "/" || (listsVariants && $0 == ",") }.filter { $0.last != "." }
    return Slot(nil, [entry.headword] + variants.map(String.init))
  }

  private var parts: [Slot] { entry.principalParts.map { Slot($0.name, $0.spellings) } }

  private func marks(forParts typed: ArraySlice<String>) -> [Mark] {
    var words = typed
    let parts = parts
    var marks: [Mark] = []
    for (index, part) in parts.enumerated() {
      let later = parts.dropFirst(index + 1)
      let isSkipped = words.count <= later.count && later.contains { match($0, at: words) != nil }
      if let mark = take(part, from: &words, repeating: words.count > later.count + 1) {
        marks.append(mark)
      } else if !isSkipped, let word = words.popFirst() {
        marks.append(Mark(.wrong, typed: word, expected: part.shown, label: part.label))
      } else {
        marks.append(Mark(.missing, typed: "", expected: part.shown, label: part.label))
      }
    }
    return marks + self.marks(forExtra: words)
  }

  /// Labels that close the entry itself, such as `pl.` or `+ dat.`, may be typed as well.
  private func marks(forExtra words: ArraySlice<String>) -> [Mark] {
    let known = Set(([headword] + parts).flatMap(\.spellings).joined().map(Spelling.folded))
    let labels = Set(Self.words(in: entry.text).map(Spelling.folded)).subtracting(known)
    return words.filter { !labels.contains(Spelling.folded($0)) }.map { Mark(.wrong, typed: $0) }
  }

  /// Takes a spelling of the slot from the front of `words`, and any alternatives after it.
  private func take(_ slot: Slot, from words: inout ArraySlice<String>, repeating: Bool = true)
    -> Mark?
  {
    guard let spelling = match(slot, at: words) else { return nil }
    let typed = words.prefix(spelling.count).joined(separator: " ")
    let expected = spelling.joined(separator: " ")
    words = words.dropFirst(spelling.count)
    while repeating, let other = match(slot, at: words),
      Spelling.folded(other.joined()) != Spelling.folded(spelling.joined())
    {
      words = words.dropFirst(other.count)
    }
    let isExact =
      !heedsMacrons || Macrons.agree(typed, with: expected, unmarkedIsShort: unmarkedIsShort)
    return Mark(isExact ? .right : .macrons, typed: typed, expected: expected, label: slot.label)
  }

  /// The longest spelling that `words` start with.
  private func match(_ slot: Slot, at words: ArraySlice<String>) -> [String]? {
    slot.spellings.filter { words.starts(with: $0) { Spelling.folded($0) == Spelling.folded($1) } }
      .max { $0.count < $1.count }
  }

  private static func words(in text: String) -> [String] {
    text.split { !$0.isLetter }.map(String.init)
  }
}
