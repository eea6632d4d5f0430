/// A verb, known by its conjugation and its three stems. A stem that the entry does not give is
/// absent, and so are the forms made from it.
struct Verb: Lexeme {
  /// Nil for a verb that has only the perfect system, as *meminī*.
  let conjugation: Conjugation?
  /// The present stem without its vowel: `am`, `mon`, `cap`. For *sum*, *eō* and *fīō*, the prefix.
  var stem: LatinWord
  var perfectStems: [LatinWord] = []
  var supineStems: [LatinWord] = []
  /// The stem of a future participle that stands in place of the supine: `fut` for *futūrus*.
  var futureStem: LatinWord?
  var isDeponent = false
  /// Active in the present system and passive in the perfect, as *audeō, ausus sum*.
  var isSemiDeponent = false
  var isImpersonal = false
  /// Whether the perfect and supine are only likely, so that they are recognised but not shown.
  var hasGuessedParts = false
  var marksLength = true
  /// How much of the passive is in use, where the lexicon says so.
  var statedPassive: Usage.Passive?

  var partOfSpeech: PartOfSpeech { .verb }

  /// The folded ending of the first principal part.
  var firstPersonEnding: String { conjugation?.signature(isDeponent: isDeponent)?.present ?? "i" }

  /// The first principal part, to be compared by its folded spelling.
  var firstPerson: LatinWord { stem + firstPersonEnding }

  var inflectionClass: String? {
    guard let conjugation else { return "defective" }
    let kind =
      isDeponent
      ? "deponent" : isImpersonal ? "impersonal" : isSemiDeponent ? "semi-deponent" : nil
    guard let kind, conjugation != .fio else { return conjugation.name }
    return "\(conjugation.name), \(kind)"
  }

  var paradigm: Paradigm {
    var paradigm = Paradigm()
    paradigm.marksLength = marksLength
    if let conjugation { addPresentSystem(conjugation, to: &paradigm) }
    paradigm.add(perfectSystem, isRare: hasGuessedParts)
    if conjugation == nil, perfectStems.first?.key == "memin" {
      let cells: [Tags] = [[.singular], [.plural]]
      paradigm.add(
        LatinWord("mement"), Endings("ō, ōte", cells), [.future, .imperative, .active, .second])
    }
    removeMissingForms(from: &paradigm)
    return paradigm
  }

  func following(_ usage: Usage) -> Verb {
    var verb = self
    verb.statedPassive = usage.passive
    // The lexicon gives all the parts that there are.
    if hasGuessedParts { (verb.perfectStems, verb.supineStems) = ([], []) }
    return verb
  }

  /// *Revertor* is deponent in the present, and usually active in the perfect.
  var isRevertor: Bool { isDeponent && stem.ends("uert") }

  private func addPresentSystem(_ conjugation: Conjugation, to paradigm: inout Paradigm) {
    let system = PresentSystem.of(conjugation)
    if isDeponent {
      paradigm.add(stem, system.passive, [.deponent])
    } else {
      paradigm.add(stem, system.active, [.active])
      if !isSemiDeponent { paradigm.add(stem, system.passive, [.passive]) }
    }
    if let participle = system.participle {
      paradigm.add(
        Adjective.oneEnding(
          stem + participle.nominative, stem + participle.stem, .presentParticiple),
        [.present, .participle, .active])
    }
    if let gerund = system.gerund {
      paradigm.add(stem + gerund, Self.gerund, [.gerund])
      paradigm.add(stem + gerund, .firstAndSecond, [.gerundive])
      if gerund.hasSuffix("end"), conjugation != .second {
        let older = stem + (gerund.dropLast(3) + "und")
        paradigm.add(older, Self.gerund, [.gerund], isRare: true)
        paradigm.add(older, .firstAndSecond, [.gerundive], isRare: true)
      }
    }
    addExceptions(conjugation, to: &paradigm)
  }

  private func addExceptions(_ conjugation: Conjugation, to paradigm: inout Paradigm) {
    let command: Tags = [.present, .imperative, .active, .second, .singular]
    switch conjugation {
    case .third where !isDeponent && (stem.key == "dic" || Self.duco.containsRoot(of: stem)):
      paradigm.replace(stem, .cell("_", command))
    case .third where !isDeponent && stem.ends("dic"):
      paradigm.add(stem, .cell("_", command))
    case .third where stem.ends("ed") && Self.edo.containsRoot(of: supineStems.first ?? .empty):
      paradigm.add(stem.dropLast(2), Self.shortFormsOfEdo, [.active])
    case .thirdInIo where !isDeponent && stem.ends("fac"):
      if stem.key == "fac" { paradigm.replace(stem, .cell("_", command)) }
      paradigm.remove { $0.contains(.passive) }
      paradigm.add(stem.dropLast(3), PresentSystem.of(.fio).active, [.passive])
    case .fourth where isDeponent && Self.orior.containsRoot(of: stem) && stem.key != "ador":
      let third = PresentSystem.of(.thirdInIo).passive.tagged([.deponent])
      paradigm.replace(stem, third.only([.present, .indicative]) + third.only([.imperative]))
      paradigm.add(stem, third.only([.imperfect, .subjunctive]))
    case .fourth where !isDeponent:
      paradigm.add(stem, Self.imperfectInIbam, [.active], isRare: true)
    case .eo where !stem.key.isEmpty:
      // The Vulgate conjugates the compounds as regular verbs: exiēbat, trānsiet.
      let regular = PresentSystem.of(.fourth).active.only([.indicative])
      paradigm.add(stem, regular.filter { !$0.tags.contains(.present) }, [.active], isRare: true)
    case .sum:
      addExceptionsOfSum(to: &paradigm)
    default: break
    }
  }

  private func addExceptionsOfSum(to paradigm: inout Paradigm) {
    let beforeE = PresentSystem.of(.sum).active.filter { $0.key.hasPrefix("e") }
    // The d of prōd returns before a vowel, and the i of īnsum is long only before s and f.
    if let prefix = ["pro": stem + "d", "in": LatinWord("in")][stem.key] {
      paradigm.replace(prefix, beforeE.tagged([.active]))
    }
    if stem.key == "de" {
      // The two vowels of dēest run together.
      paradigm.add(stem.dropLast(), beforeE, [.active], isRare: true)
    }
    let prefix = perfectStems.first?.removing("fu") ?? stem
    let forem = Endings.persons("em, ēs, et, -, -, ent", [.imperfect, .subjunctive, .active])
    paradigm.add(prefix + "for", forem, isRare: true)
    paradigm.add(prefix + "for", .cell("e", [.future, .infinitive, .active]))
  }

  private static let gerund = Endings.cases("-, ī, ō, um, ō", [])
  /// The poets' *lēnībat* for *lēniēbat*.
  private static let imperfectInIbam = PresentSystem.of(.eo).active.only([.imperfect, .indicative])
  private static let edo: WordSet = "ēs"
  private static let shortFormsOfEdo = Endings.joining([
    .persons("-, ēs, ēst, -, ēstis", [.present, .indicative]),
    .persons(PresentSystem.Series.inE.active, [.imperfect, .subjunctive]).after("ēss"),
    .cell("ēsse", [.present, .infinitive]),
  ])
  private static let duco: WordSet = "dūc"
  private static let orior: WordSet = "or"
}
