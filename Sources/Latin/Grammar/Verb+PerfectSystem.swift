extension Verb {
  /// The forms made from the perfect stem and from the supine stem.
  var perfectSystem: Paradigm {
    var paradigm = Paradigm()
    for perfect in perfectStems { addPerfect(perfect, to: &paradigm) }
    if isRevertor { paradigm.add(stem, Self.perfectActive, [.active], isRare: true) }
    for supine in supineStems { addSupine(supine, to: &paradigm) }
    if let future = irregularFutureStem ?? futureStem ?? supineStems.first, conjugation != .fio {
      paradigm.add(future + "ūr", .firstAndSecond, [.future, .participle, .active])
      paradigm.add(future + "ūr", Self.futureActiveInfinitive)
    }
    return paradigm
  }

  private func addPerfect(_ perfect: LatinWord, to paradigm: inout Paradigm) {
    if let root = perfect.removing("i") {
      // The ii of iistī and iisse is usually contracted.
      paradigm.add(root, Self.contractedToLongI, [.active], isRare: conjugation != .eo)
      paradigm.add(root + "īv", Self.perfectActive, [.active], isRare: true)
    }
    paradigm.add(perfect, Self.perfectActive, [.active])
    // A v that belongs to the root, as in lāvī, is never dropped.
    let hasVInRoot = perfect.key == stem.key && !stem.ends("mou")
    guard perfect.ends("au", "eu", "iu", "ou"), !hasVInRoot else { return }
    let short = perfect.dropLast()
    paradigm.add(short, Self.contractedBeforeS, [.active], isRare: true)
    if let root = short.removing("i") {
      paradigm.add(root + "i", Self.perfectActive, [.active], isRare: true)
    } else {
      paradigm.add(short, Self.contractedBeforeR, [.active], isRare: true)
    }
  }

  private func addSupine(_ supine: LatinWord, to paradigm: inout Paradigm) {
    let isActiveInMeaning = isDeponent || isSemiDeponent
    let voice: Tag = isActiveInMeaning ? .deponent : .passive
    if isImpersonal || (passive != .personal && !isActiveInMeaning) {
      paradigm.add(supine, Self.impersonalPerfect, [voice])
    } else {
      paradigm.add(supine, Self.compoundPerfect, [voice])
    }
    paradigm.add(supine, .firstAndSecond, [.perfect, .participle, voice])
    guard conjugation != .fio else { return }
    paradigm.add(supine, Self.superlative, [.perfect, .participle, voice], isRare: true)
    paradigm.add(supine, Self.supines)
    if !isActiveInMeaning, !isImpersonal {
      paradigm.add(supine, Self.futurePassiveInfinitive)
    }
  }

  /// The future participles that are not made from the supine.
  private var irregularFutureStem: LatinWord? {
    guard let supine = supineStems.first else { return nil }
    if conjugation != .first, Self.futureInIturus.containsRoot(of: supine) { return stem + "it" }
    return conjugation == .first && Self.futureInAturus.contains(stem) ? stem + "āt" : nil
  }

  private static let supines = Endings.cases("-, -, -, um, ū", [.supine])
  private static let futureActiveInfinitive = Endings.cell(
    "us esse", [.future, .infinitive, .active])
  private static let futurePassiveInfinitive = Endings.cell(
    "um īrī", [.future, .infinitive, .passive])
  /// A participle that serves as an adjective is compared: *mūnītissimus*.
  private static let superlative = Endings.firstAndSecond.after("issim").tagged([.superlative])
  private static let futureInIturus: WordSet = "mortu ort nāt part rut frūct"
  private static let futureInAturus: WordSet = "iuv sec son lav"

  private static let perfectActive = Endings.joining([
    .persons("ī, istī, it, imus, istis, ērunt/(ēre)", [.perfect, .indicative]),
    .persons("eram, erās, erat, erāmus, erātis, erant", [.pluperfect, .indicative]),
    .persons("erō, eris, erit, erimus, eritis, erint", [.futurePerfect, .indicative]),
    .persons("erim, erīs, erit, erīmus, erītis, erint", [.perfect, .subjunctive]),
    .persons("issem, issēs, isset, issēmus, issētis, issent", [.pluperfect, .subjunctive]),
    .cell("isse", [.perfect, .infinitive]),
  ])

  /// *Amāstī* for *amāvistī*.
  private static let contractedBeforeS = perfectActive.filter { $0.key.hasPrefix("is") }
    .respelled { String($0.dropFirst()) }
  private static let contractedToLongI = contractedBeforeS.after("ī")
  /// *Amārunt* for *amāvērunt*.
  private static let contractedBeforeR = perfectActive.filter {
    $0.key.hasPrefix("er") && !$0.isRare
  }
  .respelled { String($0.dropFirst()) }

  private static let auxiliaries = Endings.joining([
    .persons("sum, es, est, sumus, estis, sunt", [.perfect, .indicative]),
    .persons("eram, erās, erat, erāmus, erātis, erant", [.pluperfect, .indicative]),
    .persons("erō, eris, erit, erimus, eritis, erunt", [.futurePerfect, .indicative]),
    .persons("sim, sīs, sit, sīmus, sītis, sint", [.perfect, .subjunctive]),
    .persons("essem, essēs, esset, essēmus, essētis, essent", [.pluperfect, .subjunctive]),
    .cell("esse", [.perfect, .infinitive]),
  ])

  private static let compoundPerfect =
    auxiliaries.filter { !$0.tags.contains(.plural) }.after("us ")
    + auxiliaries.only([.plural]).after("ī ")
  private static let impersonalPerfect =
    (auxiliaries.only([.third, .singular]) + auxiliaries.only([.infinitive])).after("um ")
}
