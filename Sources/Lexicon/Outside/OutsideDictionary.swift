import Latin

/// A dictionary that is installed beside Tabella, and is asked for the words that it lacks.
package protocol OutsideDictionary: Sendable {
  /// It stands beside every meaning, since such a dictionary may be wrong.
  var name: String { get }
  /// The readings of each of these words, the likeliest first.
  func definitions(of words: [String]) throws(DictionaryProblem) -> [String: [Definition]]
}

/// One reading of a word by an outside dictionary.
package struct Definition: Sendable {
  /// The entry as a textbook would write it, though without macrons.
  package let latin: String
  package let meaning: String
  package let partOfSpeech: PartOfSpeech?
  /// How common the word is, from 0 to 1 and only in comparison with the dictionary's others.
  package let commonness: Double
  package let analysis: Analysis

  var likelihood: Double { commonness * analysis.likelihood }
}

/// Why an outside dictionary gave no answer. Everything else works without it.
package enum DictionaryProblem: Error, Equatable, CustomStringConvertible {
  case notInstalled(package: String)
  case failed(name: String, reason: String)

  package var description: String {
    switch self {
    case .notInstalled(let package):
      "Install the package \(package) to have rarer words explained too."
    case .failed(let name, let reason):
      "\(name) \(reason), so only the lexicon and your decks were searched."
    }
  }
}
