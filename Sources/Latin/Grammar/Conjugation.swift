/// The ways in which a verb forms its present system: the regular conjugations, and the irregular
/// verbs with their compounds.
enum Conjugation: CaseIterable, Sendable {
  case sum, possum, volo, nolo, malo, fio, fero, eo, dare
  case first, second, thirdInIo, fourth, third

  var name: String {
    switch self {
    case .first, .dare: "1st conjugation"
    case .second: "2nd conjugation"
    case .third: "3rd conjugation"
    case .thirdInIo: "3rd conjugation in -iō"
    case .fourth: "4th conjugation"
    default: "irregular"
    }
  }

  /// The folded endings of the first person and the infinitive, by which an entry is recognised.
  func signature(isDeponent: Bool) -> (present: String, infinitive: String)? {
    switch self {
    case .first: isDeponent ? ("or", "ari") : ("o", "are")
    case .second: isDeponent ? ("eor", "eri") : ("eo", "ere")
    case .third: isDeponent ? ("or", "i") : ("o", "ere")
    case .thirdInIo: isDeponent ? ("ior", "i") : ("io", "ere")
    case .fourth: isDeponent ? ("ior", "iri") : ("io", "ire")
    case _ where isDeponent: nil
    case .sum: ("sum", "esse")
    case .possum: ("possum", "posse")
    case .volo: ("uolo", "uelle")
    case .nolo: ("nolo", "nolle")
    case .malo: ("malo", "malle")
    case .fio: ("fio", "fieri")
    case .fero: ("o", "re")
    case .eo: ("eo", "ire")
    case .dare: ("o", "are")
    }
  }

  /// Whether a verb with this stem can belong here.
  func admits(_ stem: LatinWord) -> Bool {
    switch self {
    case .possum, .volo, .nolo, .malo: stem.key.isEmpty
    case .sum: stem.key.isEmpty || WordSet.prefixes.contains(stem)
    case .eo, .fio: true
    case .fero: stem.ends("fer")
    case .dare: Self.likeDare.contains(stem)
    default: !stem.key.isEmpty
    }
  }

  private static let likeDare: WordSet = "d circumd interd superd pessumd vēnumd vēnund satisd"
}
