/// A word of which enough is known to inflect it.
protocol Lexeme: Sendable {
  var partOfSpeech: PartOfSpeech { get }
  /// The declension or conjugation, in words.
  var inflectionClass: String? { get }
  var paradigm: Paradigm { get }
}
