import Latin
import Study
import WordStore

/// The readings of some written words, from the decks and then from the dictionary.
package struct LookUp {
  private var found: [String: [Match]] = [:]
  /// What kept the dictionary from explaining the words outside the decks, if there were any.
  package private(set) var dictionaryProblem: WhitakersWords.Problem?

  /// Every reading of one of the words, the likeliest first.
  package subscript(word: String) -> [Match] { found[word.lowercased()] ?? [] }

  /// `progress` is called while a large stem index is being built.
  package init(
    _ words: some Sequence<String>, in library: Library, progress: (Double) -> Void = { _ in }
  ) throws {
    let index = try StemIndex(library)
    try index.complete(progress: progress)
    try library.store.read {
      let lexicon = try DeckLexicon(library, index: index)
      for word in words.lazy.map({ $0.lowercased() }) where found[word] == nil {
        found[word] = try lexicon.matches(for: word)
      }
    }
    guard library.settings.usesDictionary else { return }
    // A final -ne or -ve is more often the end of a word that the decks lack than an enclitic.
    let outside = found.filter { $1.allSatisfy { [.ne, .ve].contains($0.analysis.enclitic) } }
    do {
      for (word, matches) in try library.dictionary.matches(for: outside.keys.sorted()) {
        let whole = matches.filter { $0.analysis.enclitic == nil }
        found[word] = outside[word]?.isEmpty == true ? matches : whole + self[word]
      }
    } catch {
      if outside.values.contains(where: \.isEmpty) { dictionaryProblem = error }
    }
  }
}
