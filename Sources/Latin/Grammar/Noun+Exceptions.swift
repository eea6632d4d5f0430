extension Noun {
  /// Countries, and most names that decline as Greek does, belong to one bearer. Other names may
  /// be a people's or a family's, and so keep their plural.
  var isNameOfOne: Bool {
    nominative.isCapitalized && nominative.ends("ia", "as", "es", "e", "os", "on", "eus")
  }

  func addExceptions(to paradigm: inout Paradigm) {
    if declension == .second, let root = stem.removing("i"), !stem.text.hasSuffix("ī"),
      !isPluralOnly
    {
      paradigm.add(root, .cell("ī", [.genitive, .singular]))
      if nominative.ends("ius") {
        let contracts = nominative.isCapitalized || ["filius", "genius"].contains(nominative.key)
        paradigm.replace(root, .cell(contracts ? "ī" : "ie/(ī)", [.vocative, .singular]))
      }
    }
    if declension == .second, nominative.text.hasSuffix("ōs") {
      paradigm.replace(stem, .cell("ōs", [.nominative, .singular]))
    }
    // Only the lexicon knows whether such a name declines as Greek does: Orpheu, Androgeōn.
    if declension == .second, usage == nil, nominative.isCapitalized {
      if nominative.ends("eus"), !nominative.ends("aeus") {
        paradigm.hide { $0.contains(.vocative) }
      }
      if nominative.text.hasSuffix("ōs") {
        paradigm.hide { !$0.isDisjoint(with: [.vocative, .accusative]) }
      }
    }
    if declension == .third, nominative.ends("tas") {
      paradigm.add(stem, .cell("(ium)", [.genitive, .plural]))
    }
    if usage?.hasLocative == true { paradigm.add(stem, locative) }
  }

  private var locative: Endings {
    switch declension {
    case .third where isPluralOnly: .cell("ibus", [.locative, .plural])
    case _ where isPluralOnly: .cell("īs", [.locative, .plural])
    case .first: .cell("ae", [.locative, .singular])
    case .third: .cell("ī/e", [.locative, .singular])
    default: .cell("ī", [.locative, .singular])
    }
  }
}
