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
    } else if passive != .personal {
      let hasImpersonal = passive == .impersonal
      paradigm.hide { tags in
        !tags.isDisjoint(with: [.passive, .gerundive])
          && !(hasImpersonal && Self.isImpersonal(tags))
      }
    }
  }

  /// An entry shows that a verb is intransitive by giving the future participle as its fourth part.
  /// Inceptives are so too, and as a rule the compounds of verbs of motion and state.
  var passive: Usage.Passive {
    if let statedPassive { return statedPassive }
    // The rules of thumb hold for the classical verbs, and those have a perfect.
    let looksIntransitive =
      !perfectStems.isEmpty
      && (firstPerson.ends("esco") || Self.intransitiveRoots.containsRoot(of: firstPerson))
    guard !isDeponent, conjugation == .eo || futureStem != nil || looksIntransitive else {
      return .personal
    }
    return supineStems.isEmpty && futureStem == nil ? .unused : .impersonal
  }

  private static func isImpersonal(_ tags: Tags) -> Bool {
    tags.isDisjoint(with: [
      .first, .second, .plural, .imperative, .masculine, .feminine, .genitive, .dative, .ablative,
      .vocative,
    ])
  }

  private static let intransitiveRoots: WordSet = """
    veniō currō cēdō fluō maneō stō sistō haereō surgō vīvō serviō dormiō pāreō placeō valeō lūceō
    fulgeō ārdeō pendeō iaceō lateō pateō flōreō fugiō siliō
    """
}
