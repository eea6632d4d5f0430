/// What a proofreader would change in one entry.
package struct Finding: Equatable, Sendable {
  package enum Kind: String, CaseIterable, Sendable {
    /// A misspelt part or a wrong gender.
    case slip
    /// A part that the lexicon does not have. It may be a rare form, so a person must decide.
    case doubt
    /// Only macrons are missing, or stand on short vowels.
    case macrons
  }

  package let kind: Kind
  /// The whole entry as it should be, in the list's own style.
  package let suggested: String
}
