/// Something that a reading of a word is or does in its sentence.
enum Trait: Int, CaseIterable {
  // Its kind. A determiner is a pronoun that can go with a noun: *hic*, *quīdam*.
  case noun, adjective, participle, pronoun, determiner, relative, finite, infinitive, gerund
  case adverb, preposition, coordinator, subordinator, interjection

  // Its case or mood.
  case nominative, genitive, dative, accusative, ablative, vocative, locative
  case indicative, subjunctive, imperative

  // The rest of its parse. `past` is the imperfect or the pluperfect.
  case plural, neuter, feminine, first, second, thirdSingular, thirdPlural
  case present, perfect, past, future, passive, comparative, superlative

  // Its part in a phrase: what is agreed with, what agrees, and a head in the two chief cases.
  case head, modifier, subject, object

  // Its part in a clause. A governor is a form of a verb that other words can depend on.
  case opener, joiner, governor, sum, transitive, moves, reports, wantsSubjunctive

  // What a verb, an adjective or a noun takes, and what a preposition does.
  case takesGenitive, takesDative, takesAblative, takesInfinitive
  case governsAccusative, governsAblative, followsItsNoun

  // What it means. A setting is a time, a place or a manner.
  case person, setting, name, agent

  /// Not `allCases.count`, which the innermost loops would have to fetch.
  static var count: Int { agent.rawValue + 1 }
  /// The kinds, cases and moods, for each of which a cue has a weight of its own.
  static let columns = Array(allCases[...imperative.rawValue])
  static let kinds = Array(allCases[...interjection.rawValue])
}

/// A set of traits, a bit each.
struct Traits {
  private(set) var bits: UInt64 = 0

  func contains(_ trait: Trait) -> Bool { bits >> UInt64(trait.rawValue) & 1 != 0 }

  mutating func insert(_ trait: Trait, if condition: Bool = true) {
    if condition { bits |= 1 << UInt64(trait.rawValue) }
  }

  mutating func remove(_ trait: Trait) { bits &= ~(1 << UInt64(trait.rawValue)) }

  mutating func formUnion(_ other: Traits) { bits |= other.bits }

  /// Calls the body with the raw value of each trait.
  func forEachIndex(_ body: (Int) -> Void) {
    var rest = bits
    while rest != 0 {
      body(rest.trailingZeroBitCount)
      rest &= rest - 1
    }
  }
}
