/// A fact that speaks for or against a reading, and how far it holds: mostly from 0 to 1.
package struct Cue {
  /// Where in the sentence a trait is looked for.
  enum Place: Int, CaseIterable {
    case own, previous, next
    /// Anywhere in the clause, on that side.
    case before, after
    /// In the verb that the word most likely depends on.
    case verb
  }

  /// The cues that are more than a trait in a place.
  enum Rule: Int, CaseIterable {
    // The word by itself.
    case frequency, shareOfForms, usedElsewhere, rareForm, otherSpelling, enclitic
    case lacksCapital, asCited, derivedAdverb, hasOwnEntry

    // Where it stands.
    case opensClause, closesClause, lacksVerb, lacksFiniteVerb

    // Agreement. These are left out of a reading's chance `apart`.
    case agreesWithPrevious, agreesWithNext, agreesAcrossOne, agreesNearby, couldAgree
    case couldAgreeBeside, agreesWithUnattached, agreesWithParticiple, agreesWithModifier
    case inApposition

    // Coordination, and two words that want one place.
    case joinedToSameCase, joinedToSameKind, hasRival

    // Prepositions.
    case followsPreposition, inPrepositionalPhrase, defiesPreposition, afterEitherCase, afterMotion
    case embracesPreposition, objectFollows, objectCouldFollow, genitivePrecedes

    // Subjects, objects and antecedents.
    case verbAgrees, verbDisagrees, verbWantsSubject, verbWantsObject, hasAntecedent
    case makesCompoundTense, hasSubject, hasWrongSubject, hasObject, lacksObject

    // The verbs round about.
    case sameTense, samePerson, personIsMentioned

    static var agreement: ClosedRange<Int> { agreesWithPrevious.rawValue...inApposition.rawValue }
  }

  /// The cue's row among the weights.
  package let row: Int
  package let value: Float

  /// The names of the rows, as the table of weights has them.
  static let names =
    Rule.allCases.map { "\($0)" }
    + Place.allCases.flatMap { place in Trait.allCases.map { "\(place).\($0)" } }

  static var ruleCount: Int { Rule.personIsMentioned.rawValue + 1 }

  static func row(of trait: Int, at place: Place) -> Int {
    ruleCount + place.rawValue * Trait.count + trait
  }
}

extension [Cue] {
  /// A cue fainter than this changes nothing, and leaving it out saves time.
  private static let faintest: Float = 0.02

  mutating func note(_ rule: Cue.Rule, _ value: Float) {
    if abs(value) > Self.faintest { append(Cue(row: rule.rawValue, value: value)) }
  }

  mutating func note(_ rule: Cue.Rule, if holds: Bool) { note(rule, holds ? 1 : 0) }

  mutating func note(_ trait: Trait, at place: Cue.Place, _ value: Float) {
    guard value > Self.faintest else { return }
    append(Cue(row: Cue.row(of: trait.rawValue, at: place), value: value))
  }
}
