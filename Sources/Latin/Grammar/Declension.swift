/// The five declensions of nouns.
enum Declension: String, Sendable {
  case first = "1st"
  case second = "2nd"
  case third = "3rd"
  case fourth = "4th"
  case fifth = "5th"
}

/// The endings of the declensions. Where the nominative cannot be made from the stem, its cells
/// are left empty and filled from the entry.
extension Endings {
  static let first = declension("a, ae, ae, am, ā, a", "ae, ārum, īs, ās, īs, ae")
  static let greekInAs = first.replacing(cases("ās, ae, ae, ān/am, ā, ā", [.singular]))
  static let greekInEs = first.replacing(cases("ēs, ae, ae, ēn, ē/(ā), ē/(ā)", [.singular]))
  static let greekInE = first.replacing(cases("ē, ēs, ae, ēn, ē, ē", [.singular]))

  static let second = declension("us, ī, ō, um, ō, e", "ī, ōrum, īs, ōs, īs, ī")
  static let secondInR = declension("-, ī, ō, um, ō, -", "ī, ōrum, īs, ōs, īs, ī")
  static let secondNeuter = declension("um, ī, ō, um, ō, um", "a, ōrum, īs, a, īs, a")
  static let greekInOs = second.replacing(cases("os, ī, ō, on/um, ō, e", [.singular]))
  static let greekInUs = second.replacing(cases("ūs, -, -, -, -, ū", [.singular]))
  static let greekInOn = secondNeuter.replacing(cases("on, ī, ō, on, ō, on", [.singular]))

  static let third = declension("-, is, ī, em, e, -", "ēs, um, ibus, ēs, ibus, ēs")
  static let thirdNeuter = declension("-, is, ī, -, e, -", "a, um, ibus, a, ibus, a")
  static let iStem = declension("-, is, ī, em, e/(ī), -", "ēs, ium, ibus, ēs/īs, ibus, ēs")
  static let iStemNeuter = declension("-, is, ī, -, ī, -", "ia, ium, ibus, ia, ibus, ia")

  static let fourth = declension("us, ūs, uī/(ū), um, ū, us", "ūs, uum, ibus, ūs, ibus, ūs")
  static let fourthNeuter = declension("ū, ūs, ū, ū, ū, ū", "ua, uum, ibus, ua, ibus, ua")

  static let fifth = declension("ēs, eī, eī, em, ē, ēs", "ēs, ērum, ēbus, ēs, ēbus, ēs")
  static let fifthAfterVowel = fifth.replacing(cases("-, ēī, ēī", [.singular]))

  static let unchanged = cell("_", [])
  /// The cells that are spelt as the nominative singular.
  static let asNominative = cases("_, -, -, -, -, _", [.singular])
  static let asNeuterNominative = cases("_, -, -, _, -, _", [.singular])
}
