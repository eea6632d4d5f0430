/// Why an entry has no table of forms.
package struct InflectionError: Error, Equatable, CustomStringConvertible {
  /// What the entry leaves open.
  package enum Reason: Equatable, Sendable {
    case uninflected
    case phrase
    case missingParts
    case unknownConjugation
    case unknownGender
    case doubtfulParts
  }

  package let entry: String
  package let reason: Reason

  package var description: String {
    switch reason {
    case .uninflected:
      "“\(entry)” does not change its form."
    case .phrase:
      "“\(entry)” does not read as one word with its principal parts, so it has no table of forms."
    case .missingParts:
      "“\(entry)” does not show how it inflects. Write it as a dictionary does: "
        + "“rēx, rēgis, m.”, “bonus, -a, -um” or “dūcō, dūcere, dūxī, ductum”."
    case .unknownConjugation:
      "“\(entry)” leaves its conjugation open. Give both the first person and the infinitive, "
        + "as in “moneō, monēre”."
    case .unknownGender:
      "“\(entry)” leaves its gender open, and its forms depend on it. Add m., f. or n."
    case .doubtfulParts:
      "“\(entry)” has other parts than the lexicon's word of that meaning, so its forms are in "
        + "doubt. Proofreading shows the difference."
    }
  }
}
