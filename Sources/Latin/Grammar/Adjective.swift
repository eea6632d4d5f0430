/// An adjective, known by its stem and the nominatives that cannot be made from it.
struct Adjective: Lexeme {
  /// How the adjective declines.
  enum Kind {
    /// *bonus, -a, -um* and *pulcher, -chra, -chrum*.
    case firstAndSecond
    /// *ācer, ācris, ācre* and *fortis, forte*.
    case thirdInIs
    /// *audāx, audācis*.
    case thirdOfOneEnding
    /// *melior, melius*.
    case comparative
  }

  let masculine: LatinWord
  let stem: LatinWord
  let kind: Kind
  var isPluralOnly = false
  /// False for pronouns and numerals that decline as adjectives do.
  var mayCompare = true
  var marksLength = true
  /// Without it, the degrees are recognised and not shown: an entry does not say which are in use.
  var usage: Usage?

  var partOfSpeech: PartOfSpeech { .adjective }

  var inflectionClass: String? {
    kind == .firstAndSecond ? "1st and 2nd declension" : "3rd declension"
  }

  var paradigm: Paradigm {
    var paradigm = positive
    paradigm.marksLength = marksLength
    addComparison(to: &paradigm)
    if isPluralOnly { paradigm.remove { $0.contains(.singular) } }
    return paradigm
  }

  func following(_ usage: Usage) -> Adjective {
    var adjective = self
    adjective.usage = usage
    return adjective
  }

  /// Whether the genitive singular is in *-īus* and the dative in *-ī*.
  var isPronominal: Bool { kind == .firstAndSecond && Self.pronominal.contains(masculine) }

  var positive: Paradigm {
    switch kind {
    case .firstAndSecond: firstAndSecond
    case .thirdInIs: thirdInIs
    case .thirdOfOneEnding: thirdOfOneEnding
    case .comparative: Paradigm(stem.dropLast(2), .comparative)
    }
  }

  /// The declension of adjectives like *audāx*, and of present participles.
  static func oneEnding(_ nominative: LatinWord, _ stem: LatinWord, _ endings: Endings) -> Paradigm
  {
    var paradigm = Paradigm(nominative, .asNominativeOfAllGenders)
    paradigm.add(stem, endings)
    return paradigm
  }

  private var firstAndSecond: Paradigm {
    var paradigm = Paradigm(stem, isPronominal ? .pronominal : .firstAndSecond)
    if masculine.ends("r") { paradigm.replace(masculine, .asNominative.tagged([.masculine])) }
    if masculine.key == "alius" {
      paradigm.replace(stem, .cases("ud, -, -, ud", [.singular, .neuter]))
      paradigm.replace(stem.dropLast(), .inAllGenders(.cell("terīus/īus", [.genitive, .singular])))
    }
    if isPronominal { paradigm.remove { $0.contains(.vocative) } }
    return paradigm
  }

  private var thirdInIs: Paradigm {
    var paradigm = Paradigm(stem, .iAdjective + .nominativesInIs)
    if masculine.ends("r") { paradigm.replace(masculine, .asNominative.tagged([.masculine])) }
    return paradigm
  }

  private var thirdOfOneEnding: Paradigm {
    let endings: Endings =
      Self.consonantStems.contains(masculine) ? .consonantAdjective : .iAdjective
    return Self.oneEnding(masculine, stem, endings)
  }

  private static let pronominal: WordSet =
    "ūnus sōlus tōtus ūllus nūllus nōnnūllus alius alter uter neuter"
  static let consonantStems: WordSet = """
    vetus pauper dīves prīnceps particeps superstes sōspes compos caelebs dēses pūbēs
    """
}

extension Endings {
  static let firstAndSecond = genders(second, first, secondNeuter)
  static let pronominal = firstAndSecond.replacing(inAllGenders(cases("-, īus, ī", [.singular])))

  static let iAdjective = thirdAdjective(
    declension("-, is, ī, em, ī/(e), -", "ēs, ium, ibus, ēs/īs, ibus, ēs"),
    neuter: declension("-, is, ī, -, ī/(e), -", "ia, ium, ibus, ia, ibus, ia"))
  static let consonantAdjective = thirdAdjective(third, neuter: thirdNeuter)
  static let presentParticiple = iAdjective.replacing(
    inAllGenders(cell("e/ī", [.ablative, .singular]) + cell("ium/(um)", [.genitive, .plural])))
  static let comparative = thirdAdjective(
    asNominative.after("or") + third.after("ōr") + cell("(ōrīs)", [.accusative, .plural]),
    neuter: asNeuterNominative.after("us") + thirdNeuter.after("ōr"))

  static func inAllGenders(_ endings: Endings) -> Endings { genders(endings, endings, endings) }

  static func thirdAdjective(_ common: Endings, neuter: Endings) -> Endings {
    genders(common, common, neuter)
  }

  fileprivate static let asNominativeOfAllGenders = thirdAdjective(
    asNominative, neuter: asNeuterNominative)
  static let nominativesInIs = thirdAdjective(
    asNominative.after("is"), neuter: asNeuterNominative.after("e"))
}
