extension PresentSystem {
  static func of(_ conjugation: Conjugation) -> PresentSystem {
    switch conjugation {
    case .first: first
    case .second: second
    case .third: third
    case .thirdInIo: thirdInIo
    case .fourth: fourth
    case .sum: sum
    case .possum: possum
    case .volo: volo
    case .nolo: nolo
    case .malo: malo
    case .fio: fio
    case .fero: fero
    case .eo: eo
    case .dare: dare
    }
  }

  private static let first = PresentSystem(
    present: Series(
      active: "ō, ās, at, āmus, ātis, ant", passive: "or, āris/(āre), ātur, āmur, āminī, antur"),
    imperfect: ("āb", .inA), future: ("ā", .futureInB),
    subjunctive: ("", .inE), imperfectSubjunctive: "ār",
    imperative: Series(active: "ā, āte, ātō, ātōte, antō", passive: "āre, āminī, ātor, -, antor"),
    infinitive: Series(active: "āre", passive: "ārī/(ārier)"),
    participle: ("āns", "ant"), gerund: "and")

  private static let second = PresentSystem(
    present: Series(
      active: "eō, ēs, et, ēmus, ētis, ent", passive: "eor, ēris/(ēre), ētur, ēmur, ēminī, entur"),
    imperfect: ("ēb", .inA), future: ("ē", .futureInB),
    subjunctive: ("e", .inA), imperfectSubjunctive: "ēr",
    imperative: Series(active: "ē, ēte, ētō, ētōte, entō", passive: "ēre, ēminī, ētor, -, entor"),
    infinitive: Series(active: "ēre", passive: "ērī/(ērier)"),
    participle: ("ēns", "ent"), gerund: "end")

  private static let third = PresentSystem(
    present: Series(
      active: "ō, is, it, imus, itis, unt", passive: "or, eris/(ere), itur, imur, iminī, untur"),
    imperfect: ("ēb", .inA), future: ("", .futureInE),
    subjunctive: ("", .inA), imperfectSubjunctive: "er",
    imperative: Series(active: "e, ite, itō, itōte, untō", passive: "ere, iminī, itor, -, untor"),
    infinitive: Series(active: "ere", passive: "ī/(ier)"),
    participle: ("ēns", "ent"), gerund: "end")

  private static let thirdInIo = PresentSystem(
    present: Series(
      active: "iō, is, it, imus, itis, iunt", passive: "ior, eris/(ere), itur, imur, iminī, iuntur"),
    imperfect: ("iēb", .inA), future: ("i", .futureInE),
    subjunctive: ("i", .inA), imperfectSubjunctive: "er",
    imperative: Series(active: "e, ite, itō, itōte, iuntō", passive: "ere, iminī, itor, -, iuntor"),
    infinitive: Series(active: "ere", passive: "ī"),
    participle: ("iēns", "ient"), gerund: "iend")

  private static let fourth = PresentSystem(
    present: Series(
      active: "iō, īs, it, īmus, ītis, iunt", passive: "ior, īris/(īre), ītur, īmur, īminī, iuntur"),
    imperfect: ("iēb", .inA), future: ("i", .futureInE),
    subjunctive: ("i", .inA), imperfectSubjunctive: "īr",
    imperative: Series(active: "ī, īte, ītō, ītōte, iuntō", passive: "īre, īminī, ītor, -, iuntor"),
    infinitive: Series(active: "īre", passive: "īrī/(īrier)"),
    participle: ("iēns", "ient"), gerund: "iend")

  private static let sum = PresentSystem(
    present: Series(active: "sum, es, est, sumus, estis, sunt"),
    imperfect: ("er", .inA), future: ("er", .futureOfSum),
    subjunctive: ("s", .inI), imperfectSubjunctive: "ess",
    imperative: Series(active: "es, este, estō, estōte, suntō"), infinitive: Series(active: "esse"))

  private static let possum = PresentSystem(
    present: Series(active: "possum, potes, potest, possumus, potestis, possunt"),
    imperfect: ("poter", .inA), future: ("poter", .futureOfSum),
    subjunctive: ("poss", .inI), imperfectSubjunctive: "poss",
    infinitive: Series(active: "posse"), participle: ("potēns", "potent"))

  private static let volo = PresentSystem(
    present: Series(active: "volō, vīs, vult/(volt), volumus, vultis/(voltis), volunt"),
    imperfect: ("volēb", .inA), future: ("vol", .futureInE),
    subjunctive: ("vel", .inI), imperfectSubjunctive: "vell",
    infinitive: Series(active: "velle"), participle: ("volēns", "volent"))

  private static let nolo = PresentSystem(
    present: Series(active: "nōlō, nōn vīs, nōn vult, nōlumus, nōn vultis, nōlunt"),
    imperfect: ("nōlēb", .inA), future: ("nōl", .futureInE),
    subjunctive: ("nōl", .inI), imperfectSubjunctive: "nōll",
    imperative: Series(active: "nōlī, nōlīte, nōlītō, nōlītōte, nōluntō"),
    infinitive: Series(active: "nōlle"), participle: ("nōlēns", "nōlent"))

  private static let malo = PresentSystem(
    present: Series(active: "mālō, māvīs, māvult, mālumus, māvultis, mālunt"),
    imperfect: ("mālēb", .inA), future: ("māl", .futureInE),
    subjunctive: ("māl", .inI), imperfectSubjunctive: "māll", infinitive: Series(active: "mālle"))

  private static let fio = PresentSystem(
    present: Series(active: "fīō, fīs, fit, fīmus, fītis, fīunt"),
    imperfect: ("fīēb", .inA), future: ("fī", .futureInE),
    subjunctive: ("fī", .inA), imperfectSubjunctive: "fier",
    imperative: Series(active: "fī, fīte"), infinitive: Series(active: "fierī"))

  private static let fero = PresentSystem(
    present: Series(
      active: "ō, s, t, imus, tis, unt", passive: "or, ris/(re), tur, imur, iminī, untur"),
    imperfect: ("ēb", .inA), future: ("", .futureInE),
    subjunctive: ("", .inA), imperfectSubjunctive: "r",
    imperative: Series(active: "_, te, tō, tōte, untō", passive: "re, iminī, tor, -, untor"),
    infinitive: Series(active: "re", passive: "rī"), participle: ("ēns", "ent"), gerund: "end")

  private static let eo = PresentSystem(
    present: Series(
      active: "eō, īs, it, īmus, ītis, eunt", passive: "eor, īris/(īre), ītur, īmur, īminī, euntur"),
    imperfect: ("īb", .inA), future: ("ī", .futureInB),
    subjunctive: ("e", .inA), imperfectSubjunctive: "īr",
    imperative: Series(active: "ī, īte, ītō, ītōte, euntō", passive: "īre, īminī, ītor, -, euntor"),
    infinitive: Series(active: "īre", passive: "īrī"), participle: ("iēns", "eunt"), gerund: "eund")

  private static let dare = PresentSystem(
    present: Series(
      active: "ō, ās, at, amus, atis, ant", passive: "-, aris/(are), atur, amur, aminī, antur"),
    imperfect: ("ab", .inA), future: ("a", .futureInB),
    subjunctive: ("", .inE), imperfectSubjunctive: "ar",
    imperative: Series(active: "ā, ate, atō, atōte, antō", passive: "are, aminī, ator, -, antor"),
    infinitive: Series(active: "are", passive: "arī"), participle: ("āns", "ant"), gerund: "and")
}
