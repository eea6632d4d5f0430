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
        let isName = nominative.isCapitalized || nominative.key == "filius"
        paradigm.replace(root, .cell(isName ? "ī" : "ī/ie", [.vocative, .singular]))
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
