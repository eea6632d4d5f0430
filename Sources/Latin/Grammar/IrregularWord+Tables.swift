extension Endings {
  static let reflexive = cases("-, suī, sibi, sē/sēsē, sē/sēsē/(sēcum)", [])

  static let hic = genders(
    declension("hic, huius, huic, hunc, hōc", "hī, hōrum, hīs, hōs, hīs"),
    declension("haec, huius, huic, hanc, hāc", "hae, hārum, hīs, hās, hīs"),
    declension("hoc, huius, huic, hoc, hōc", "haec, hōrum, hīs, haec, hīs"))

  static let isEaId = genders(
    declension("is, eius, eī, eum, eō", "eī/iī, eōrum, eīs/iīs/(īs), eōs, eīs/iīs/(īs)"),
    declension("ea, eius, eī, eam, eā", "eae, eārum, eīs/iīs/(īs), eās, eīs/iīs/(īs)"),
    declension("id, eius, eī, id, eō", "ea, eōrum, eīs/iīs/(īs), ea, eīs/iīs/(īs)"))

  static let idem = isEaId.before("dem").replacing(
    cell("īdem", [.nominative, .singular, .masculine])
      + cases("idem, -, -, idem", [.singular, .neuter])
      + cell("eīdem/īdem/(iīdem)", [.nominative, .plural, .masculine])
      + inAllGenders(cases("-, -, eīsdem/īsdem/(iīsdem), -, eīsdem/īsdem/(iīsdem)", [.plural])))

  static let ille = pronominal.filter { !$0.tags.contains(.vocative) }.replacing(
    cell("e", [.nominative, .singular, .masculine]) + cases("ud, -, -, ud", [.singular, .neuter]))

  static let uter = pronominal.filter { !$0.tags.contains(.vocative) }.after("utr")
    .replacing(cell("uter", [.nominative, .singular, .masculine]))

  static let qui = genders(
    declension("quī, cuius, cui, quem, quō", "quī, quōrum, quibus/(quīs), quōs, quibus/(quīs)"),
    declension("quae, cuius, cui, quam, quā", "quae, quārum, quibus, quās, quibus"),
    declension("quod, cuius, cui, quod, quō", "quae, quōrum, quibus, quae, quibus"))
  static let withCum =
    cell("(quōcum)/(quīcum)", [.ablative, .singular, .masculine])
    + cell("(quācum)", [.ablative, .singular, .feminine])
    + inAllGenders(cell("(quibuscum)", [.ablative, .plural]))

  static let quid = cases("quid, -, -, quid", [.singular, .neuter])
  static let quic = cases("quic, -, -, quic", [.singular, .neuter])
  static let quod = qui.only([.singular, .neuter])
  static let quis = qui.replacing(
    cell("quis", [.nominative, .singular, .masculine]) + quid
      + cases("quis, -, -, quem, quō", [.singular, .feminine]))
  static let quisOrQuod = qui.replacing(cell("quis", [.nominative, .singular, .masculine])) + quid
  /// The forms of the indefinite, as after *sī* and in *aliquis*.
  static let indefiniteQua =
    cases("qua, -, -, quam, quā", [.singular, .feminine])
    + cases("qua, -, -, qua", [.plural, .neuter])

  static let quisquis = genders(
    cases("quisquis, -, -, quemquem, quōquō", [.singular]),
    cases("quisquis, -, -, -, quāquā", [.singular]),
    cases("quidquid/quicquid, -, -, quidquid/quicquid, quōquō", [.singular]))

  static let unusquisque = genders(
    cases("ūnusquis, ūnīuscuius, ūnīcui, ūnumquem, ūnōquō", [.singular]),
    cases("ūnaquae, ūnīuscuius, ūnīcui, ūnamquam, ūnāquā", [.singular]),
    cases("ūnumquid/ūnumquod, ūnīuscuius, ūnīcui, ūnumquid/ūnumquod, ūnōquō", [.singular])
  ).before("que")

  static let inquam = joining([
    persons("am, is, it, imus, itis, iunt", [.present]),
    persons("-, -, iēbat", [.imperfect]),
    persons("-, iēs, iet", [.future]),
    persons("iī, istī, it", [.perfect]),
  ]).after("inqu").tagged([.indicative, .active])

  static let aio = joining([
    persons("aiō, ais, ait, -, -, aiunt", [.present, .indicative]),
    persons("bam, bās, bat, bāmus, bātis, bant", [.imperfect, .indicative]).after("aiē"),
    persons("-, aiās, aiat, -, -, aiant", [.present, .subjunctive]),
  ]).tagged([.active])

  /// The endings of *duo* and *ambō*, which differ only in the length of their *o*.
  static func dual(_ vowel: String) -> Endings {
    genders(
      cases("\(vowel), ōrum/(um), ōbus, ōs/\(vowel), ōbus", [.plural]),
      cases("ae, ārum, ābus, ās, ābus", [.plural]),
      cases("\(vowel), ōrum/(um), ōbus, \(vowel), ōbus", [.plural]))
  }

  /// The forms with a particle behind them. Before *d* an *m* becomes *n*: *eundem*, *quendam*.
  func before(_ particle: String) -> Endings {
    let assimilated = respelled {
      (particle.hasPrefix("d") && $0.hasSuffix("m") ? $0.dropLast() + "n" : $0) + particle
    }
    guard particle.hasPrefix("d") else { return assimilated }
    let plain = filter { $0.key.hasSuffix("m") }.respelled { $0 + particle }
    return assimilated + plain.changing { $0.isRare = true }
  }
}
