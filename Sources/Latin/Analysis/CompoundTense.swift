/// The tenses that are made of a participle and a form of *sum*: *capta est*, *captūrōs esse*.
package enum CompoundTense {
  /// The parse of the two together, with the participle's gender; nil if they make no tense.
  package static func tags(participle: Tags, auxiliary: Tags) -> Tags? {
    guard participle.contains(.participle), participle[.degree] == nil, let mood = auxiliary[.mood],
      let voice = participle[.voice]
    else { return nil }
    let gender = participle[.gender].map { [$0] } ?? []
    if mood == .infinitive {
      guard auxiliary.contains(.present), let tense = participle[.tense], tense != .present,
        !participle.isDisjoint(with: [.nominative, .accusative])
      else { return nil }
      return Tags([tense, .infinitive, voice] + gender)
    }
    guard Tags([.perfect, .nominative]).isSubset(of: participle), mood != .imperative,
      let number = auxiliary[.number], participle.contains(number),
      let person = auxiliary[.person], let tense = auxiliary[.tense]
    else { return nil }
    return Tags([perfected[tense] ?? tense, mood, voice, person, number] + gender)
  }

  private static let perfected: [Tag: Tag] = [
    .present: .perfect, .imperfect: .pluperfect, .future: .futurePerfect,
  ]
}
