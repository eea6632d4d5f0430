extension Noun {
  /// Countries, and most names that decline as Greek does, belong to one bearer. Other names may
  /// be a people's or a family's, and so keep their plural.
  var isNameOfOne: Bool {
    nominative.isCapitalized && nominative.ends("ia", "as", "es", "e", "os", "on", "eus")
  }

  func addExceptions(to paradigm: inout Paradigm) {
    if declension == .second, let root = stem.removing("i"), !isPluralOnly {
      paradigm.add(root, .cell("ī", [.genitive, .singular]))
      if nominative.ends("ius") {
        let isName = nominative.isCapitalized || Self.vocativeInI.contains(nominative)
        paradigm.replace(root, .cell(isName ? "ī" : "ī/ie", [.vocative, .singular]))
      }
    }
    for exception in Self.exceptions
    where exception.declension == declension && exception.nouns.contains(nominative) {
      paradigm.replace(stem, exception.endings)
    }
    if declension == .third, nominative.ends("tas") {
      paradigm.add(stem, .cell("(ium)", [.genitive, .plural]))
    }
    if nominative.key == "uas", isNeuter {
      paradigm.replace(stem, .cases("-, ōrum, īs, -, īs", [.plural]))
    }
    if nominative.key == "bos" {
      paradigm.replace(.empty, .cases("-, boum/bovum, bōbus/būbus, -, bōbus/būbus", [.plural]))
    }
    if nominative.key == "deus" {
      let plural = "ī/eī/(iī), eōrum/(eum), īs/eīs/(iīs), eōs, īs/eīs/(iīs), ī/eī/(iī)"
      paradigm.replace(stem.dropLast(), .cell("eus", [.vocative, .singular]))
      paradigm.replace(stem.dropLast(), .cases(plural, [.plural]))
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

  private static let vocativeInI: WordSet = "fīlius genius"

  /// Nouns that have these endings in place of the regular ones.
  private struct Exception {
    let declension: Declension
    let nouns: WordSet
    let endings: Endings

    init(_ declension: Declension, _ nouns: WordSet, singular: String = "", plural: String = "") {
      self.declension = declension
      self.nouns = nouns
      endings = .declension(singular, plural)
    }
  }

  private static let exceptions: [Exception] = [
    Exception(.first, "dea fīlia", plural: "-, -, ābus/īs, -, ābus/īs"),
    Exception(.second, "locus iocus", plural: "a/ī, -, -, a/ōs, -, a/ī"),
    Exception(.third, "sitis tussis", singular: "-, -, -, im, ī"),
    Exception(.third, "turris puppis secūris febris", singular: "-, -, -, im/em, ī/e"),
    Exception(.third, "ignis nāvis cīvis imber", singular: "-, -, -, -, e/ī"),
    Exception(.fourth, "arcus artus lacus tribus quercus specus", plural: "-, -, ubus, -, ubus"),
    Exception(
      .fourth, "domus", singular: "-, ūs, uī/ō, -, ō/ū", plural: "-, uum/ōrum, -, ōs/ūs"),
  ]
}
