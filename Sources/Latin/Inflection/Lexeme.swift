/// A word of which enough is known to inflect it.
protocol Lexeme: Sendable {
  var partOfSpeech: PartOfSpeech { get }
  /// The declension or conjugation, in words.
  var inflectionClass: String? { get }
  var paradigm: Paradigm { get }
  /// The word as the lexicon's notes have it, where the rules could only have guessed.
  func following(_ usage: Usage) -> Self
}

extension Lexeme {
  func following(_ usage: Usage) -> Self { self }
}
