/// The forms that a verb's stems would give, and that the language does not use.
extension Verb {
  func removeMissingForms(from paradigm: inout Paradigm) {
    if isImpersonal {
      paradigm.remove { tags in
        !tags.isDisjoint(with: [.first, .second, .imperative, .gerundive, .supine])
          || Tags([.third, .plural]).isSubset(of: tags)
          || (tags.contains(.passive) && !tags.isDisjoint(with: [.present, .imperfect, .future]))
      }
      paradigm.hide { !$0.isDisjoint(with: [.participle, .gerund]) }
    } else if isIntransitive {
      // Without a fourth part there is no sign of even an impersonal passive: pateō, lūceō.
      let hasPassive = !supineStems.isEmpty || futureStem != nil
      paradigm.hide { tags in
        !tags.isDisjoint(with: [.passive, .gerundive]) && !(hasPassive && Self.isImpersonal(tags))
      }
    }
    for gap in Self.gaps where gap.verbs.contains(firstPerson) {
      paradigm.hide(where: gap.cells.isSubset)
    }
  }

  /// Whether the passive is used only impersonally, as in *ventum est*. An entry shows that by
  /// giving the future participle as its fourth part; otherwise the lists decide.
  var isIntransitive: Bool {
    guard !isDeponent else { return false }
    if conjugation == .eo { return !Self.transitiveCompoundsOfEo.contains(stem) }
    let verb = firstPerson
    if Self.transitive.contains(verb) { return false }
    // Compounds of cadō, and not of caedō: occidō, occāsum beside occīdō, occīsum.
    if verb.ends("cido") {
      return !stem.text.hasSuffix("cīd") && supineStems.first?.ends("cis") != true
    }
    if futureStem != nil || Self.intransitive.contains(verb) { return true }
    // The rules of thumb hold for the classical verbs, and those have a perfect.
    return !perfectStems.isEmpty
      && (verb.ends("esco") || Self.intransitiveWithCompounds.containsRoot(of: verb))
  }

  private static func isImpersonal(_ tags: Tags) -> Bool {
    tags.isDisjoint(with: [
      .first, .second, .plural, .imperative, .masculine, .feminine, .genitive, .dative, .ablative,
      .vocative,
    ])
  }

  /// *Sciō* commands with *scītō*, and *for* is found in a few forms only.
  private static let gaps: [(verbs: WordSet, cells: Tags)] = [
    ("sciō", [.present, .imperative, .active, .singular]), ("queō nequeō soleō", [.imperative]),
    ("for", [.subjunctive, .present]), ("for", [.present, .indicative, .first]),
    ("for", [.present, .indicative, .second]), ("dō", [.present, .passive, .first, .singular]),
  ]

  private static let transitiveCompoundsOfEo: WordSet = "ad ante circum in ob praeter sub trāns"

  private static let intransitiveWithCompounds: WordSet = """
    veniō currō cēdō fluō maneō stō sistō haereō surgō vīvō serviō dormiō pāreō placeō valeō lūceō
    fulgeō ārdeō pendeō iaceō lateō pateō flōreō fugiō siliō
    """

  private static let intransitive: WordSet = """
    cadō sedeō cōnsīdō noceō faveō studeō persuādeō indulgeō invideō ignōscō parcō nūbō careō egeō
    indigeō pertineō immineō ēmineō niteō splendeō tumeō vigeō stupeō sileō maereō caleō frīgeō palleō
    rubeō madeō ferveō vireō torpeō langueō furō tremō fremō vādō ēvādō ērumpō irrumpō incumbō
    dēscendō cōnflīgō sufficiō prōficiō saeviō saliō sapiō cōnsentiō dissentiō plaudō pugnō errō
    volō ambulō nāvigō natō festīnō labōrō vacō peccō certō dēcertō dīmicō cessō rēgnō appropinquō
    vigilō flagrō cēnō trepidō hiemō spīrō exsultō lacrimō coniūrō migrō sonō tonō micō cubō
    pergō ruō dēsinō gemō triumphō
    """

  /// Exceptions to the rules and the roots above.
  private static let transitive: WordSet = """
    inveniō circumveniō conveniō praeveniō concēdō antecēdō praecēdō percurrō praestō circumstō
    sistō circumsistō fugiō effugiō compēscō
    """
}
