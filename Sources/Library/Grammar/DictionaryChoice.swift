import Lexicon

/// Which outside dictionary is asked for the words that the lexicon and the decks lack.
package enum DictionaryChoice: String, CaseIterable, Sendable {
  case whitakersWords = "on"
  case collatinus
  case off
}

extension Library {
  var outsideDictionary: (any OutsideDictionary)? {
    switch settings.dictionary {
    case .whitakersWords: whitakersWords
    case .collatinus: Collatinus()
    case .off: nil
    }
  }
}
