import Latin

/// One place in a Latin answer, with the spellings that fill it. The first is the one to show.
struct Slot {
  let label: String?
  let spellings: [[String]]

  init(_ label: String?, _ spellings: [String]) {
    self.label = label
    self.spellings = spellings.map(Entry.words).filter { !$0.isEmpty }
  }

  init(_ part: PrincipalPart) { self.init(part.name, part.spellings) }

  /// A part as any book gives it. Cut short, it must still show its whole ending and all that
  /// differs from the headword: *-ōnis* will do for *legiō*, but not *-is* for *rēx* or *-e* for *puella*.
  init(_ part: PrincipalPart, of entry: Entry) {
    let (whole, headword) = (part.spellings[0], entry.headword)
    func isVowel(_ letter: Character) -> Bool {
      Spelling.folded(String(letter)).first?.isVowel == true
    }
    let marksLength = headword.contains(where: Spelling.isLong)
    var shared = zip(whole, headword).prefix {
      Spelling.folded(String($0)) == Spelling.folded(String($1))
        && !(marksLength && Spelling.isLong($0) && !Spelling.isLong($1))
    }.map(\.0)
    // A verb's stem vowel belongs to the ending, as does one that stands before another.
    let isBeforeVowel = whole.dropFirst(shared.count).first.map(isVowel) == true
    if shared.last.map(isVowel) == true, isBeforeVowel || entry.partOfSpeech == .verb {
      shared.removeLast()
    }
    let cuts = shared.indices.map { String(whole.dropFirst($0 + 1)) }
      .filter { !part.isGender && $0.contains(where: isVowel) }
    self.init(part.name, part.spellings + entry.variants(of: part) + cuts)
  }

  /// The slot with *adferō* beside *afferō*.
  var withOtherAssimilations: Slot {
    let texts = spellings.map { $0.joined(separator: " ") }
    return Slot(label, texts + texts.flatMap(SpellingVariants.otherAssimilations))
  }

  var shown: String? { spellings.first?.joined(separator: " ") }

  /// The longest spelling that `words` start with. Case, u and v, i and j never matter.
  func match(at words: ArraySlice<String>) -> [String]? {
    spellings.filter { words.starts(with: $0) { Spelling.folded($0) == Spelling.folded($1) } }
      .max { $0.count < $1.count }
  }
}

/// Fills slots with typed words, and judges their vowel lengths.
struct SlotFiller {
  var heedsMacrons = false
  var unmarkedIsShort = false
  /// Only in a verb is a doubled letter sure enough to be a prefix's: *annus* is never *adnus*.
  var isOfVerb = false

  /// Takes a spelling of the slot from the front of `words`, and any alternatives after it.
  func take(_ slot: Slot, from words: inout ArraySlice<String>, repeating: Bool = true) -> Mark? {
    let slot = isOfVerb ? slot.withOtherAssimilations : slot
    guard let spelling = slot.match(at: words) else { return nil }
    let typed = words.prefix(spelling.count).joined(separator: " ")
    let expected = spelling.joined(separator: " ")
    words = words.dropFirst(spelling.count)
    while repeating, let other = slot.match(at: words),
      Spelling.folded(other.joined()) != Spelling.folded(spelling.joined())
    {
      words = words.dropFirst(other.count)
    }
    // Two spellings may differ in length alone, as *amāverīs* and *amāveris* do.
    let isExact =
      !heedsMacrons
      || slot.spellings.map { $0.joined(separator: " ") }.contains {
        Spelling.folded($0) == Spelling.folded(typed)
          && Macrons.agree(typed, with: $0, unmarkedIsShort: unmarkedIsShort)
      }
    return Mark(isExact ? .right : .macrons, typed: typed, expected: expected, label: slot.label)
  }

  /// A mark for each slot in order, and one for each word that is left over.
  func fill(_ slots: [Slot], with typed: ArraySlice<String>) -> [Mark] {
    var words = typed
    var marks: [Mark] = []
    for (index, slot) in slots.enumerated() {
      let later = slots.dropFirst(index + 1)
      let length = slot.spellings.first?.count ?? 1
      let needed = later.reduce(0) { $0 + ($1.spellings.first?.count ?? 1) }
      let isSkipped = words.count <= needed && later.contains { $0.match(at: words) != nil }
      if let mark = take(slot, from: &words, repeating: words.count > needed + length) {
        marks.append(mark)
      } else if !isSkipped, !words.isEmpty {
        let wrong = words.prefix(words.count >= needed + length ? length : 1)
        words.removeFirst(wrong.count)
        marks.append(
          Mark(.wrong, typed: wrong.joined(separator: " "), expected: slot.shown, label: slot.label)
        )
      } else {
        marks.append(Mark(.missing, typed: "", expected: slot.shown, label: slot.label))
      }
    }
    return marks + words.map { Mark(.wrong, typed: $0) }
  }

  /// The mark of words that fill the slot and leave nothing over.
  func whole(_ slot: Slot, with typed: [String]) -> Mark? {
    var words = typed[...]
    let mark = take(slot, from: &words)
    return words.isEmpty ? mark : nil
  }
}
