import Latin
import Lexicon

/// One dictionary word that a written word may be a form of.
package struct WordReading: Sendable {
  /// Nil for a word of a deck or of an outside dictionary.
  let word: Word?
  let latin: String
  let partOfSpeech: PartOfSpeech?
  let frequency: Double
  let analysis: Analysis

  package init(
    word: Word?, latin: String, partOfSpeech: PartOfSpeech?, frequency: Double, analysis: Analysis
  ) {
    self.word = word
    self.latin = word?.latin ?? latin
    self.partOfSpeech = word?.partOfSpeech ?? partOfSpeech
    self.frequency = frequency
    self.analysis = analysis
  }

  package init(_ reading: Lexicon.Reading) {
    let (word, analysis) = reading
    self.init(
      word: word, latin: word.latin, partOfSpeech: nil, frequency: word.frequency,
      analysis: analysis)
  }

  var isProperName: Bool { latin.unicodeScalars.first?.properties.isUppercase == true }
}
