/// Reads an entry as a verb, whether it begins with the first person or with the infinitive.
struct VerbReader {
  /// The verb's present system, and the item of the entry that settled it.
  struct Present {
    var verb: Verb
    var source: (index: Int, part: PrincipalPart)?
    /// The prefix that an abbreviation such as *-cipere* leaves out.
    var prefix: LatinWord?
    var isAbbreviated = false
  }

  let text: EntryText
  let isStatedVerb: Bool

  func read() -> EntryReading? {
    guard let present = fromFirstPerson() ?? fromPerfect() ?? fromInfinitive()
    else { return unsettled }
    var verb = present.verb
    var parts: [PrincipalPart] = []
    for (index, item) in text.items.enumerated().dropFirst() {
      if let source = present.source, source.index == index {
        parts.append(source.part)
      } else if let part = VerbPartReader(present: present).read(item, into: &verb) {
        parts.append(part)
      } else if present.source == nil, !item.spellings.isEmpty {
        return nil
      }
    }
    if text.items.count <= (present.source == nil ? 1 : 2), verb.conjugation != nil {
      complete(&verb, isShorthand: present.isAbbreviated || present.source == nil)
    }
    verb.marksLength = text.hasMacron || !showsMacron(verb)
    return EntryReading(verb, parts: parts)
  }

  /// An infinitive with its other parts is a verb, even if its conjugation stays open.
  private var unsettled: EntryReading? {
    let hasParts = text.items.dropFirst().contains { $0.word.ends("isse", "tum", "sum") }
    return text.headword.ends("ere") && (hasParts || isStatedVerb)
      ? EntryReading(.unknownConjugation, .verb) : nil
  }

  /// Whether the entry would have a macron if it marked them: *pellere* and *licet* need none.
  private func showsMacron(_ verb: Verb) -> Bool {
    text.items.contains {
      $0.word.ends("o", "i", "ire") || ($0.word.ends("are") && verb.conjugation == .first)
    }
  }

  // MARK: - The first person comes first

  private func fromFirstPerson() -> Present? {
    let candidates = Self.verbs(withFirstPerson: text.headword)
    for (index, item) in text.items.enumerated().dropFirst() {
      for spelled in item.spellings {
        for verb in candidates {
          guard var present = Self.match(spelled, asInfinitiveOf: verb) else { continue }
          let full =
            spelled.isAbbreviated || present.isAbbreviated
            ? Self.infinitive(of: present, spelled) : spelled.word
          let endings = ["are", "ere", "ire", "ari", "eri", "iri", "i"]
          present.source = (
            index, PrincipalPart("infinitive", [full], written: item, endings: endings)
          )
          return present
        }
      }
    }
    let wanted: [Conjugation] =
      switch text.numbers {
      case [1]: [.dare, .first]
      case [2]: [.second]
      case [3]: [.fero, .thirdInIo, .third]
      case [4]: [.fourth]
      case [3, 4], [5]: [.thirdInIo]
      default: text.items.dropFirst().first?.word.ends("aui") == true ? [.first] : []
      }
    return candidates.first { $0.conjugation.map(wanted.contains) == true }.map {
      Present(verb: $0)
    }
  }

  /// Every verb whose first person, or impersonal third, could be this word.
  static func verbs(withFirstPerson word: LatinWord) -> [Verb] {
    if word.ends("t") {
      return impersonalEndings.compactMap { ending, conjugation in
        guard let stem = word.removing(ending), conjugation.admits(stem) else { return nil }
        return Verb(conjugation: conjugation, stem: stem, isImpersonal: true)
      }
    }
    let isDeponent = word.ends("r")
    return Conjugation.allCases.compactMap { conjugation in
      guard let signature = conjugation.signature(isDeponent: isDeponent),
        let stem = word.removing(signature.present), conjugation.admits(stem)
      else { return nil }
      return Verb(conjugation: conjugation, stem: stem, isDeponent: isDeponent)
    }
  }

  private static func match(_ spelled: EntryText.Spelled, asInfinitiveOf verb: Verb) -> Present? {
    guard let ending = verb.conjugation?.signature(isDeponent: verb.isDeponent)?.infinitive
    else { return nil }
    let isEdo = verb.conjugation == .third && verb.stem.ends("ed") && spelled.word.ends("esse")
    guard let root = spelled.word.removing(ending) ?? (isEdo ? verb.stem : nil) else { return nil }
    let stem = verb.conjugation == .sum && verb.stem.key == "pro" ? verb.stem + "d" : verb.stem
    if root.key == stem.key || (verb.conjugation == .sum && root.key == "d") {
      var present = Present(verb: verb)
      // Lists that mark macrons in part may have them in either word.
      if root.key == verb.stem.key, !verb.stem.hasMacron { present.verb.stem = root }
      present.isAbbreviated = root.key != stem.key
      return present
    }
    guard let prefix = stem.removing(root.key) else { return nil }
    return Present(verb: verb, prefix: root.key.isEmpty ? nil : prefix, isAbbreviated: true)
  }

  private static func infinitive(of present: Present, _ spelled: EntryText.Spelled) -> LatinWord {
    let verb = present.verb
    if verb.conjugation == .sum, verb.stem.key == "pro" { return verb.stem + "desse" }
    return (present.prefix ?? verb.stem) + spelled.word
  }

  // MARK: - Only the perfect

  private func fromPerfect() -> Present? {
    let (name, own, other) =
      text.headword.ends("isse") ? ("first person", "isse", "ī") : ("infinitive", "i", "isse")
    guard let stem = text.headword.removing(own), text.items.count > 1,
      let root = text.items[1].word.removing(LatinWord(other).key),
      root.key.isEmpty || root.key == stem.key
    else { return nil }
    let part = PrincipalPart(name, [stem + other], written: text.items[1], endings: ["isse"])
    return Present(
      verb: Verb(conjugation: nil, stem: stem, perfectStems: [stem]), source: (1, part))
  }

  // MARK: - Parts that the entry leaves out

  private func complete(_ verb: inout Verb, isShorthand: Bool) {
    guard verb.conjugation == .first, !Self.irregularInFirst.containsRoot(of: verb.stem) else {
      return
    }
    verb.perfectStems = verb.isDeponent ? [] : [verb.stem + "āv"]
    verb.supineStems = [verb.stem + "āt"]
    verb.hasGuessedParts = !isShorthand
  }

  private static let impersonalEndings: [(String, Conjugation)] = [
    ("est", .sum), ("t", .fero), ("at", .first), ("et", .second), ("it", .third), ("it", .fourth),
  ]
  private static let irregularInFirst: WordSet =
    "st iuv lav sec vet son ton dom cub crep mic fric plic"
}
