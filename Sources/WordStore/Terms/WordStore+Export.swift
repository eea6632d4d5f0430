extension WordStore {
  package func knownWords() throws -> [String] {
    try database.all("SELECT headword FROM known_word") { $0.string(0) }
  }
}
