/// What one way of reading an entry makes of it.
struct EntryReading {
  var lexeme: (any Lexeme)?
  /// What keeps the entry from being inflected, if there is no lexeme.
  var problem = InflectionError.Reason.missingParts
  var partOfSpeech: PartOfSpeech?
  var parts: [PrincipalPart] = []
  /// How many words make the headword; nil for all before the first comma or label.
  var headwordLength: Int? = 1

  init(_ lexeme: any Lexeme, parts: [PrincipalPart] = []) {
    self.lexeme = lexeme
    partOfSpeech = lexeme.partOfSpeech
    self.parts = parts
  }

  init(
    _ problem: InflectionError.Reason, _ partOfSpeech: PartOfSpeech?, parts: [PrincipalPart] = []
  ) {
    self.problem = problem
    self.partOfSpeech = partOfSpeech
    self.parts = parts
  }
}
