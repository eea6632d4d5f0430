extension Adjective {
  /// Adds the comparative, the superlative and the adverbs. Those that are not known to be in use
  /// are still recognised: authors coin such forms.
  func addComparison(to paradigm: inout Paradigm) {
    guard mayCompare, !isPronominal else { return }
    guard kind != .comparative else {
      for word in Usage.Degree.spellings(of: usage?.superlative, regular: nil) {
        paradigm.add(word.dropLast(2), .firstAndSecond, [.superlative])
      }
      return
    }
    if let irregular = Self.irregular[masculine.key] { return add(irregular, to: &paradigm) }
    let comparative = Usage.Degree.spellings(of: usage?.comparative, regular: regularComparative)
    let superlative = Usage.Degree.spellings(of: usage?.superlative, regular: regularSuperlative)
    let adverb = Usage.Degree.spellings(of: usage?.adverb, regular: regularAdverb)
    let (hasComparative, hasSuperlative) = (usage?.comparative != nil, usage?.superlative != nil)
    let hasAdverb = usage?.adverb != nil
    for word in adverb { Self.add(adverb: word, [], isRare: !hasAdverb, to: &paradigm) }
    for root in comparative.map({ $0.dropLast(2) }) {
      paradigm.add(root, .comparative, [.comparative], isRare: !hasComparative)
      let isRare = !hasAdverb || !hasComparative
      Self.add(adverb: root + "us", [.comparative], isRare: isRare, to: &paradigm)
    }
    for root in superlative.map({ $0.dropLast(2) }) {
      paradigm.add(root, .firstAndSecond, [.superlative], isRare: !hasSuperlative)
      let isRare = !hasAdverb || !hasSuperlative
      Self.add(adverb: root + "ē", [.superlative], isRare: isRare, to: &paradigm)
    }
  }

  private func add(_ degrees: Irregular, to paradigm: inout Paradigm) {
    let (stem, endings): (String, Endings) =
      degrees.comparative.map { ($0, .comparative) } ?? ("", .plus)
    paradigm.add(LatinWord(stem), endings, [.comparative])
    paradigm.add(LatinWord(degrees.superlative), .firstAndSecond, [.superlative])
    paradigm.add(.empty, Endings(degrees.adverbs, [[], [.comparative], [.superlative]]), [.adverb])
  }

  private static func add(
    adverb: LatinWord, _ degree: Tags, isRare: Bool, to paradigm: inout Paradigm
  ) {
    let ending = ["iter", "ter", "ius", "ē", "ō"].first(where: adverb.text.hasSuffix) ?? ""
    let cell = Endings.cell(ending.isEmpty ? "_" : ending, degree.union([.adverb]))
    paradigm.add(adverb.dropLast(ending.count), cell, isRare: isRare)
  }

  /// *Magnificus* and its like are compared as if they were participles.
  private var comparisonStem: LatinWord {
    masculine.ends("edicus", "ficus", "euolus", "prouidus") ? stem + "ent" : stem
  }

  private var regularComparative: LatinWord { comparisonStem + "ior" }

  private var regularSuperlative: LatinWord {
    masculine.ends("er")
      ? masculine + "rimus"
      : comparisonStem + (Self.inLimus.contains(masculine) ? "limus" : "issimus")
  }

  private var regularAdverb: LatinWord {
    if kind == .firstAndSecond { return stem + "ē" }
    return stem + (stem.ends("nt", "rt") && kind == .thirdOfOneEnding ? "er" : "iter")
  }

  private static let inLimus: WordSet = "facilis difficilis similis dissimilis gracilis humilis"

  /// The stems of the degrees, and the adverb in its three. The comparative of *multus* is *plūs*.
  private typealias Irregular = (comparative: String?, superlative: String, adverbs: String)

  private static let irregular: [String: Irregular] = [
    "bonus": ("meli", "optim", "bene, melius, optimē"),
    "malus": ("pei", "pessim", "male, peius, pessimē"),
    "magnus": ("mai", "maxim", "magnopere, magis, maximē"),
    "paruus": ("min", "minim", "parum, minus, minimē"),
    "multus": (nil, "plūrim", "multum, plūs, plūrimum"),
  ]
}

extension Endings {
  /// *Plūs* is a neuter noun in the singular and an adjective in the plural.
  static let plus =
    cases("plūs, plūris, -, plūs, plūre", [.singular, .neuter])
    + thirdAdjective(
      cases("ēs, ium, ibus, ēs/īs, ibus", [.plural]),
      neuter: cases("a, ium, ibus, a, ibus", [.plural])
    ).after("plūr")
}
