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
  private let meaning: String
  private let heedsMacrons: Bool
  private let unmarkedIsShort: Bool

  init(
    _ entry: Entry, meaning: String = "", heedsMacrons: Bool = false,
    listMarksAllMacrons: Bool = false
  ) {
    self.entry = entry
    self.meaning = meaning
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
    words = withoutAdditions(words, in: typed)
    let marks = [head] + parts.compactMap { take($0, from: &words) }
    guard !words.isEmpty else { return marks }
    if let whole = mark(all, asWritten: Self.words(in: entry.text).prefix(all.count)) {
      return [whole]
    }
    return marks + words.map { Mark(.wrong, typed: $0) }
  }

  /// Every principal part in order, with or without the headword before them.
  func marksForParts(_ typed: String) -> [Mark] {
    var words = withoutAdditions(Self.words(in: typed)[...], in: typed)
    var readings = [marks(forParts: words)]
    var heads: [Mark] = []
    // An adjective's other genders may repeat the headword: *fortis, fortis, forte*.
    while heads.count < (entry.partOfSpeech == .adjective ? 3 : 1),
      let head = take(headword, from: &words, repeating: false)
    {
      heads.append(head)
      readings.insert(heads + marks(forParts: words), at: 0)
    }
    func faults(_ marks: [Mark]) -> Int { marks.count { $0.kind == .wrong || $0.kind == .missing } }
    for written in [entry.text, entry.remainder].map(Self.words) {
      if let whole = mark(Self.words(in: typed), asWritten: written[...]) {
        readings.append([whole])
      }
    }
    return readings.min { faults($0) < faults($1) } ?? []
  }

  /// One form, in any of its spellings. These include the rare ones, such as *amāvēre*.
  func marksForForm(_ typed: String, tags: Tags, usual: [String]) -> [Mark] {
    let spellings = usual + entry.paradigm.forms.filter { $0.tags == tags }.map(\.text)
    let slot = Slot(nil, spellings + (tags[.tense] == nil ? [] : usual.flatMap(Self.otherGenders)))
    var words = Self.words(in: typed)[...]
    if let mark = take(slot, from: &words), words.isEmpty { return [mark] }
    return [Mark(.wrong, typed: typed, expected: slot.shown)]
  }

  func acceptsHeadword(_ typed: String) -> Bool {
    marksForHeadword(typed).allSatisfy { $0.kind == .right }
  }

  /// A word without principal parts may be listed in several spellings: *ā, ab*, *atque or ac*.
  private var headword: Slot {
    let uninflected: [PartOfSpeech?] = [.preposition, .conjunction, .adverb, .interjection, nil]
    let listsVariants = entry.principalParts.isEmpty && uninflected.contains(entry.partOfSpeech)
    let variants = (listsVariants ? entry.text : entry.headword).prefix { !"([+".contains($0) }
      .split { $0 == "/" || (listsVariants && $0 == ",") }.filter { $0.last != "." }
      .flatMap { Self.words(in: String($0)).split(separator: "or") }
    return Slot(nil, [entry.headword] + variants.map { $0.joined(separator: " ") } + bracketed)
  }

  /// The spelling that a bracket after the first word gives: *neque (nec)*, *ā(b)*.
  private var bracketed: [String] {
    let pieces = entry.text.split { "()".contains($0) }
    guard entry.principalParts.allSatisfy(\.isGender), pieces.count > 1,
      Self.words(in: String(pieces[0])).count == 1, pieces[1].allSatisfy(\.isLetter)
    else { return [] }
    if pieces[0].last?.isLetter == true { return [String(pieces[0] + pieces[1])] }
    return Tag(word: pieces[1]) == nil ? [String(pieces[1])] : []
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
    return marks + words.map { Mark(.wrong, typed: $0) }
  }

  /// An answer that copies the entry is right, however oddly the entry is written.
  private func mark(_ typed: [String], asWritten written: ArraySlice<String>) -> Mark? {
    var words = typed[...]
    let mark = take(Slot(nil, [written.joined(separator: " ")]), from: &words)
    return words.isEmpty ? mark : nil
  }

  private func withoutAdditions(_ words: ArraySlice<String>, in typed: String) -> ArraySlice<String>
  {
    let asked = Set(([headword] + parts).flatMap(\.spellings).joined().map(Spelling.folded))
    let additions = Additions(to: entry, meaning: meaning)
    let namesCase = typed.contains("+")
    let others = Set(words).filter { !asked.contains(Spelling.folded($0)) }
    // Far more words than any entry has are wrong, whatever they are.
    guard others.count <= 100 else { return words }
    let allowed = others.filter { additions.allow($0, namesCase: namesCase) }
    return words.filter { !allowed.contains($0) }[...]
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

  /// *Amāta est* and *amātum est* for *amātus est*.
  private static func otherGenders(of compound: String) -> [String] {
    let words = words(in: compound)
    guard words.count == 2 else { return [] }
    return [("us", ["a", "um"]), ("ī", ["ae", "a"]), ("i", ["ae", "a"])]
      .filter { masculine, _ in words[0].hasSuffix(masculine) }
      .flatMap { masculine, endings in
        endings.map { "\(words[0].dropLast(masculine.count))\($0) \(words[1])" }
      }
  }

  static func words(in text: String) -> [String] {
    text.split { !$0.isLetter }.flatMap { runTogether[$0] ?? [String($0)] }
  }

  private static let runTogether: [Substring: [String]] = [
    "mf": ["m", "f"], "mpl": ["m", "pl"], "fpl": ["f", "pl"], "npl": ["n", "pl"],
  ]
}
