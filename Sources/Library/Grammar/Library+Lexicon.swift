import Latin
import Lexicon
import Study

extension Library {
  package var lexicon: Lexicon { .builtIn }

  /// The word that a text stands for, if that is sure.
  package func word(of wording: Wording) -> Word? {
    lexicon.link(latin: wording.latin, meaning: wording.meaning, partOfSpeech: wording.partOfSpeech)
  }

  /// A text's Latin read as a dictionary entry, with the lexicon's grammar if it links.
  package func entry(of wording: Wording) -> Entry {
    lexicon.entry(
      latin: wording.latin, meaning: wording.meaning, partOfSpeech: wording.partOfSpeech)
  }

  func entry(_ latin: String) -> Entry { entry(of: Wording(latin: latin, meaning: "")) }
}

extension Wording {
  /// A word of the lexicon as the text of a card.
  package init(_ word: Word) {
    self.init(latin: word.latin, meaning: word.meaning, partOfSpeech: word.partOfSpeech)
  }
}
