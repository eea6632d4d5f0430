import Latin
import Library
import Passages
import Study

extension Match {
  /// The parses in words, a line each, and what an enclitic adds.
  var explanation: [String] {
    analysis.parses + [encliticNote].compactMap(\.self)
  }

  var encliticNote: String? { analysis.enclitic.map { "with -\($0.rawValue): \($0.meaning)" } }
}

extension Parses.Parse {
  /// The parse in words, or for a word that has no forms its part of speech.
  var grammar: String {
    tags.isEmpty
      ? (lemma.word?.partOfSpeech ?? lemma.wording.partOfSpeech)?.rawValue ?? ""
      : openTags.description
  }
}

extension Reading.Saved {
  var summary: String {
    guard let deck else { return "There are no words to save, so no deck was made." }
    return added == 0
      ? "“\(deck.name)” already has all those words."
      : "Added \(added.of("word")) to “\(deck.name)”."
  }

  func summary(of lemma: Lemma) -> String {
    let (word, name) = (lemma.headword.onOneLine, deck?.name ?? "")
    return added == 0 ? "“\(name)” already has \(word)." : "Added \(word) to “\(name)”."
  }
}
