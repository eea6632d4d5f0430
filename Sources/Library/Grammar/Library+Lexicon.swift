import Latin
import Lexicon
import Study
import WordStore

extension Library {
  package var lexicon: Lexicon { .builtIn }

  /// The word that a text stands for, if that is sure.
  package func word(of wording: Wording) -> Word? { lexicon.word(of: wording) }

  /// A text's Latin read as a dictionary entry, with the lexicon's grammar if it links.
  package func entry(of wording: Wording) -> Entry { lexicon.entry(of: wording) }

  func entry(_ latin: String) -> Entry { entry(of: Wording(latin: latin, meaning: "")) }
}

/// The word that an entry stands for, and whether the entry has a slip in it.
typealias CheckedLink = (link: Link, hasSlip: Bool)

extension Lexicon {
  func word(of wording: Wording) -> Word? {
    link(latin: wording.latin, meaning: wording.meaning, partOfSpeech: wording.partOfSpeech)
  }

  func checkedLink(of wording: Wording) -> CheckedLink? {
    checkedLink(latin: wording.latin, meaning: wording.meaning, partOfSpeech: wording.partOfSpeech)
      .map { (Link($0.word.id, partOfSpeech: $0.word.partOfSpeech), $0.hasSlip) }
  }

  func entry(of wording: Wording) -> Entry {
    entry(latin: wording.latin, meaning: wording.meaning, partOfSpeech: wording.partOfSpeech)
  }
}

extension MemoryRules.Linker {
  package static var lexicon: Self {
    Self(version: Lexicon.builtIn.version) { Lexicon.builtIn.checkedLink(of: $0)?.link }
  }
}

extension Wording {
  /// A word of the lexicon as the text of a card.
  package init(_ word: Word) {
    self.init(latin: word.latin, meaning: word.meaning, partOfSpeech: word.partOfSpeech)
  }
}
