import Latin
import Lexicon

/// How a word or a sentence is said.
package struct Speech: Sendable {
  package let words: [Pronunciation]
  /// The words of which neither the text nor the lexicon settles the vowel lengths.
  package let unsure: [String]

  /// A text without macrons takes them from the lexicon's likeliest reading of each word.
  package init(_ text: String) {
    let text = Spelling.expandingTypedMacrons(text)
    let isMarked = text.contains(where: Spelling.isLong)
    var unsure: [String] = []
    words = Entry.words(in: text).map { word in
      let readings = Lexicon.builtIn.readings(of: word)
      let spellings = readings.flatMap { _, analysis in
        analysis.forms.map {
          (text: $0.text + (analysis.enclitic?.rawValue ?? ""), analysis: analysis)
        }
      }
      .filter { Spelling.folded($0.text) == Spelling.folded(word) }
      let hasEnclitic = spellings.first?.analysis.enclitic.map { $0 != .st } ?? false
      guard !isMarked else { return Pronunciation(word, hasEnclitic: hasEnclitic) }
      if Set(spellings.map { $0.text.lowercased() }).count != 1 { unsure.append(word) }
      let marked = spellings.first?.text ?? word
      let initial =
        word.first?.isUppercase == true
        ? marked.prefix(1).uppercased() : marked.prefix(1).lowercased()
      return Pronunciation(
        initial + marked.dropFirst(), hasEnclitic: hasEnclitic, marksHiddenLengths: false)
    }
    self.unsure = unsure
  }

  /// The syllables, with the stressed ones in capitals: `a-MĪ-cus`.
  package var spelledOut: String {
    words.map { word in
      let syllables = word.syllables
      return syllables.indices.map {
        $0 == word.stress && syllables.count > 1
          ? syllables[$0].uppercased() : syllables[$0].lowercased()
      }
      .joined(separator: "-")
    }
    .joined(separator: " ")
  }

  package var ipa: String { words.map(\.ipa).joined(separator: " ") }
}
