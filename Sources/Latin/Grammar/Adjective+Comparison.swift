extension Adjective {
  /// Adds the comparative, the superlative and the adverbs, for an adjective that has them.
  func addComparison(to paradigm: inout Paradigm) {
    guard mayCompare, kind != .comparative, !isPronominal else { return }
    let irregular = Self.irregular[masculine.key]
    // What a grammar would not print is still recognised: authors coin such forms.
    let isRare = irregular == nil && !isGradable
    let lacksSuperlative = isRare || (irregular == nil && !hasSuperlative)
    let degrees = irregular ?? regularDegrees
    for comparative in Self.words(degrees.comparative) {
      paradigm.add(comparative.dropLast(2), .comparative, [.comparative], isRare: isRare)
    }
    if masculine.key == "multus" { paradigm.add(.empty, .plus, [.comparative]) }
    for superlative in Self.words(degrees.superlative) {
      paradigm.add(
        superlative.dropLast(2), .firstAndSecond, [.superlative], isRare: lacksSuperlative)
    }
    let adverbs = Self.irregularAdverbs[masculine.key] ?? regularAdverbs(degrees)
    let lacksAdverb = Self.withoutAdverb.contains(masculine)
    let cells: [(Tags, isRare: Bool)] = [
      ([.adverb], lacksAdverb || (isRare && !Self.ungradableWithAdverb.contains(masculine))),
      ([.adverb, .comparative], lacksAdverb || isRare),
      ([.adverb, .superlative], lacksAdverb || lacksSuperlative),
    ]
    for (spellings, (tags, isRare)) in zip(adverbs.split(separator: ", "), cells) {
      for adverb in Self.words(spellings) {
        let ending = ["iter", "ter", "ius", "ē", "ō"].first(where: adverb.text.hasSuffix) ?? ""
        let cell = Endings.cell(ending.isEmpty ? "_" : ending, tags)
        paradigm.add(adverb.dropLast(ending.count), cell, isRare: isRare)
      }
    }
  }

  /// The masculine nominatives, with a slash between alternatives and a dash for none.
  private typealias Degrees = (comparative: String, superlative: String)

  private static func words(_ spellings: some StringProtocol) -> [LatinWord] {
    spellings.split(separator: "/").filter { $0 != "-" }.map { LatinWord($0) }
  }

  private var regularDegrees: Degrees {
    if masculine.ends("edicus", "ficus", "euolus", "prouidus") {
      return (stem.text + "entior", stem.text + "entissimus")
    }
    let superlative =
      masculine.ends("er")
      ? masculine.text + "rimus"
      : stem.text + (Self.inLimus.contains(masculine) ? "limus" : "issimus")
    return (stem.text + "ior", superlative)
  }

  private func regularAdverbs(_ degrees: Degrees) -> String {
    let ending =
      switch kind {
      case .firstAndSecond: Self.adverbsInO.contains(masculine) ? "ō" : "ē"
      default: stem.ends("nt", "rt") && kind == .thirdOfOneEnding ? "er" : "iter"
      }
    let comparative = Self.words(degrees.comparative).first.map { $0.dropLast(2).text + "us" }
    let superlative = Self.words(degrees.superlative).first.map { $0.dropLast(2).text + "ē" }
    return [stem.text + ending, comparative ?? "-", superlative ?? "-"].joined(separator: ", ")
  }

  private static let inLimus: WordSet = "facilis difficilis similis dissimilis gracilis humilis"
  private static let adverbsInO: WordSet = """
    tūtus subitus rārus crēber citus falsus meritus sēcrētus sērus perpetuus continuus necessārius
    mūtuus
    """

  private static let irregular: [String: Degrees] = [
    "bonus": ("melior", "optimus"), "malus": ("peior", "pessimus"),
    "magnus": ("maior", "maximus"), "paruus": ("minor", "minimus"), "multus": ("-", "plūrimus"),
    "superus": ("superior", "suprēmus/summus"), "inferus": ("īnferior", "īnfimus/īmus"),
    "exterus": ("exterior", "extrēmus"), "posterus": ("posterior", "postrēmus"),
    "uetus": ("vetustior", "veterrimus"), "nouus": ("-", "novissimus"),
    "egenus": ("egentior", "egentissimus"), "inuictus": ("-", "invictissimus"),
    "falsus": ("-", "falsissimus"), "meritus": ("-", "meritissimus"),
    "iuuenis": ("iūnior", "-"), "senex": ("senior", "-"), "sacer": ("-", "sacerrimus"),
    "diues": ("dīvitior/dītior", "dīvitissimus/dītissimus"), "alacer": ("alacrior", "-"),
    "maturus": ("mātūrior", "mātūrissimus/mātūrrimus"), "ingens": ("ingentior", "-"),
    "pauci": ("paucior", "paucissimus"), "pius": ("-", "piissimus"),
  ]

  private static let irregularAdverbs: [String: String] = [
    "bonus": "bene, melius, optimē", "malus": "male, peius, pessimē",
    "magnus": "magnopere, magis, maximē", "paruus": "parum, minus, minimē",
    "multus": "multum, plūs, plūrimum", "facilis": "facile, facilius, facillimē",
    "difficilis": "difficulter, difficilius, difficillimē", "recens": "recēns, -, recentissimē",
    "audax": "audācter, audācius, audācissimē", "tristis": "trīste, trīstius, -",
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
