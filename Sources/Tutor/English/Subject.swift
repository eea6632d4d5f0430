import Latin

/// The English pronoun that a Latin verb's ending stands for.
struct Subject: Equatable {
  /// The pronouns of the third person singular, which Latin does not tell apart.
  static let thirdSingular = ["he", "she", "it"]

  let pronouns: [String]

  /// Nil for tags that name no person.
  init?(_ tags: Tags) {
    switch (tags[.person], tags.contains(.plural)) {
    case (.first, false): pronouns = ["i"]
    case (.first, true): pronouns = ["we"]
    case (.second, _): pronouns = ["you"]
    case (.third, false): pronouns = Self.thirdSingular
    case (.third, true): pronouns = ["they"]
    default: return nil
    }
  }
}
