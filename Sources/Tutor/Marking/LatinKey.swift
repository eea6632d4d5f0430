import Latin

/// Marks typed Latin against an entry. Case, u and v, i and j never matter, and endings always do.
struct LatinKey {
  private var entry: Entry
  private let meaning: String
  private let filler: SlotFiller

  init(
    _ entry: Entry, meaning: String = "", heedsMacrons: Bool = false,
    listMarksAllMacrons: Bool = false
  ) {
    self.entry = entry
    self.meaning = meaning
    filler = SlotFiller(
      heedsMacrons: heedsMacrons,
      unmarkedIsShort: listMarksAllMacrons && !Macrons.areMissing(in: entry.text),
      isOfVerb: entry.partOfSpeech == .verb)
  }

  /// The headword, alone or with parts that follow it. A verb may be named by its first person or
  /// its infinitive, and a pair of words by either.
  func marksForHeadword(_ typed: String) -> [Mark] {
    let own = marks(forHeadword: headword, in: typed)
    guard own.contains(where: \.isMistake) else { return own }
    let heads = verbParts.prefix(2).map { Slot(nil, [$0.shown ?? ""]) }
    let others =
      heads.map { marks(forHeadword: $0, in: typed) } + halves.map { $0.marksForHeadword(typed) }
    return others.first { !$0.contains(where: \.isMistake) } ?? own
  }

  /// Every principal part in order, with or without the headword before them.
  func marksForParts(_ typed: String) -> [Mark] {
    let all = Entry.words(in: typed)
    var words = withoutAdditions(all[...], in: typed)
    let parts = parts
    // Many books give no future participle where a verb lacks its supine.
    let choices = parts.last?.label == "future participle" ? [parts, parts.dropLast()] : [parts]
    var readings = choices.map { filler.fill($0, with: words) }
    var heads: [Mark] = []
    // An adjective's other genders may repeat the headword: *fortis, fortis, forte*.
    while heads.count < (entry.partOfSpeech == .adjective ? 3 : 1),
      let head = filler.take(headword, from: &words, repeating: false)
    {
      heads.append(head)
      readings.insert(contentsOf: choices.map { heads + filler.fill($0, with: words) }, at: 0)
    }
    // An answer that copies the entry is right, however oddly the entry is written.
    readings += [entry.text, entry.remainder].compactMap {
      filler.whole(Slot(nil, [$0]), with: all)
    }
    .map { [$0] }
    // So is one that gives a verb as dictionaries do, if that leaves out nothing of the entry.
    let usual = verbParts
    if usual.count > parts.count {
      readings += [usual, Array(usual.dropFirst())].map { filler.fill($0, with: all[...]) }
    }
    readings += halves.map { $0.marksForParts(typed) }.filter { !$0.contains(where: \.isMistake) }
    return readings.min { $0.count(where: \.isMistake) < $1.count(where: \.isMistake) } ?? []
  }

  /// One form, in any of its spellings. These include the rare ones, such as *amāvēre*.
  func marksForForm(_ typed: String, tags: Tags) -> [Mark] {
    marksForSpelling(typed, of: Self.slot(for: tags, among: entry.paradigm.forms, label: nil))
  }

  /// A line for the singular and one for the plural.
  func marks(for typed: String, in table: BlankTable) -> [Mark] {
    let lines = typed.split(separator: "\n", omittingEmptySubsequences: false)
    let forms = entry.paradigm.forms
    return table.lines.enumerated().flatMap { index, line in
      filler.fill(
        line.cells.map { Self.slot(for: $0.form.tags, among: forms, label: $0.name) },
        with: line.asked(of: Entry.words(in: String(lines.dropFirst(index).first ?? "")))[...])
    }
  }

  /// The missing form, or another spelling that has all its readings.
  func marks(for typed: String, in gap: Gap) -> [Mark] {
    let forms = entry.paradigm.forms
    let spellings = gap.readings.map { reading in
      Set(forms.filter { $0.tags == reading.tags }.map(\.text))
    }
    let others = spellings.reduce(spellings[0]) { $0.intersection($1) }
    return marksForSpelling(typed, of: Slot(nil, [gap.answer] + others.sorted().filter(gap.admits)))
  }

  func acceptsHeadword(_ typed: String) -> Bool {
    marksForHeadword(typed).allSatisfy { $0.kind == .right }
  }

  /// A noun of two words is also written as one: *rēspūblica*.
  private var headword: Slot {
    let spellings = entry.headwordSpellings
    return Slot(
      nil,
      spellings + (entry.partOfSpeech == .noun ? spellings.map { $0.filter { $0 != " " } } : []))
  }

  private var parts: [Slot] {
    entry.isSentence ? [] : entry.principalParts.map { Slot($0, of: entry) }
  }
  private var verbParts: [Slot] {
    entry.partOfSpeech == .verb ? entry.dictionaryParts.map(Slot.init) : []
  }

  private var halves: [LatinKey] {
    entry.pair.map { half in
      var key = self
      key.entry = half
      return key
    }
  }

  private func marks(forHeadword headword: Slot, in typed: String) -> [Mark] {
    let all = Entry.words(in: typed)
    var words = all[...]
    guard let head = filler.take(headword, from: &words) else {
      // A meaning may be written only in signs or digits, and so may its Latin.
      let isRight = all.isEmpty && !typed.isEmpty && typed == entry.text
      let shown = all.prefix(headword.spellings.first?.count ?? 0).joined(separator: " ")
      return [
        Mark(isRight ? .right : .wrong, typed: shown.isEmpty ? typed : shown, expected: entry.lead)
      ]
    }
    words = withoutAdditions(words, in: typed)
    // After *amāre* may come *amō*.
    let rest = (headword.spellings == self.headword.spellings ? [] : [self.headword]) + parts
    let marks = [head] + rest.compactMap { filler.take($0, from: &words) }
    guard !words.isEmpty else { return marks }
    let written = Entry.words(in: entry.text).prefix(all.count).joined(separator: " ")
    if let whole = filler.whole(Slot(nil, [written]), with: all) { return [whole] }
    return marks + words.map { Mark(.wrong, typed: $0) }
  }

  private func marksForSpelling(_ typed: String, of slot: Slot) -> [Mark] {
    [
      filler.whole(slot, with: Entry.words(in: typed))
        ?? Mark(.wrong, typed: typed, expected: slot.shown)
    ]
  }

  private static func slot(for tags: Tags, among all: [Form], label: String?) -> Slot {
    let forms = all.filter { $0.tags == tags }
    let usualFirst = forms.filter { !$0.isRare } + forms.filter(\.isRare)
    return Slot(label, usualFirst.map(\.text) + forms.flatMap(\.inOtherGenders))
  }

  private func withoutAdditions(_ words: ArraySlice<String>, in typed: String) -> ArraySlice<String>
  {
    let asked = Set(([headword] + parts).flatMap(\.spellings).joined().map(Spelling.folded))
    let others = Set(words).filter { !asked.contains(Spelling.folded($0)) }
    // Far more words than any entry has are wrong, whatever they are.
    guard (1...100).contains(others.count) else { return words }
    let additions = Additions(to: entry, meaning: meaning)
    let allowed = others.filter { additions.allow($0, namesCase: typed.contains("+")) }
    return words.filter { !allowed.contains($0) }[...]
  }
}
