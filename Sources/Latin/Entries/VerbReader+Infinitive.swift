/// Entries that begin with the infinitive, as German lists and some readers write them.
extension VerbReader {
  func fromInfinitive() -> Present? {
    let candidates = Self.verbs(withInfinitive: text.headword)
    guard !candidates.isEmpty else { return nil }
    if text.items.count > 1, let spelled = text.items[1].spellings.first {
      for verb in candidates {
        if let impersonal = Self.verbs(withFirstPerson: spelled.word).first(where: {
          $0.isImpersonal && $0.conjugation == verb.conjugation && $0.stem.key == verb.stem.key
        }) {
          let part = PrincipalPart("third person", [spelled.word], written: text.items[1])
          return Present(verb: impersonal, source: (1, part))
        }
        guard let root = spelled.word.removing(verb.firstPersonEnding),
          let omitted = verb.stem.removing(root.key),
          omitted.key.isEmpty || root.key.isEmpty || spelled.isAbbreviated
        else { continue }
        let part = PrincipalPart("first person", [omitted + spelled.word], written: text.items[1])
        let isCompound = !omitted.key.isEmpty && !root.key.isEmpty
        return Present(verb: verb, source: (1, part), prefix: isCompound ? omitted : nil)
      }
    }
    // A lone word in -re or -ī may be an adverb or any other form.
    let isEvident =
      ["āre", "ēre", "īre", "ārī", "ērī", "īrī"].contains(where: text.headword.text.hasSuffix)
      || (text.headword.ends("are") && text.headword.count > 5)
    guard isStatedVerb || isEvident || text.items.count > 1 else { return nil }
    return likeliest(of: candidates).map { Present(verb: $0) }
  }

  private static func verbs(withInfinitive word: LatinWord) -> [Verb] {
    let isDeponent = word.ends("i") && !word.ends("fieri")
    let isLong = word.text.dropLast(2).last.map(Spelling.isLong) == true && word.ends("re", "ri")
    return Conjugation.allCases.compactMap { conjugation in
      guard let signature = conjugation.signature(isDeponent: isDeponent),
        var stem = word.removing(signature.infinitive)
      else { return nil }
      if conjugation == .sum, stem.key == "prod" { stem = stem.dropLast() }
      let isThird = conjugation == .third || conjugation == .thirdInIo
      let isEo = stem.key.isEmpty || WordSet.prefixes.contains(stem)
      guard conjugation.admits(stem), !(isLong && isThird), conjugation != .eo || isEo else {
        return nil
      }
      return Verb(conjugation: conjugation, stem: stem, isDeponent: isDeponent)
    }
  }

  /// Only *-ere* is in doubt: it is of the second conjugation if its macron was left out.
  private func likeliest(of candidates: [Verb]) -> Verb? {
    guard let first = candidates.first else { return nil }
    let thirds = candidates.filter { $0.conjugation == .third || $0.conjugation == .thirdInIo }
    guard !thirds.isEmpty, first.conjugation == .second || first.conjugation == .thirdInIo else {
      return first
    }
    let isShort = text.hasMacron || text.headword.text.hasSuffix("ĕre") || first.stem.ends("sc")
    guard first.conjugation != .second || isShort else { return nil }
    return thirds.first { ($0.conjugation == .thirdInIo) == Self.inIo.containsRoot(of: $0.stem) }
  }

  private static let inIo: WordSet = """
    cap cip cup fac fic fod fug iac ic lic par quat cut rap rip sap sip spic grad gred mor pat
    """
}
