/// An entry as a list writes it, ready to be laid beside the entries that it may stand for.
package struct Citation {
  let source: String
  let text: EntryText

  /// Nil for a sentence, and for two nouns in one entry.
  package init?(_ source: String) {
    self.source = source
    text = EntryText(source)
    if text.headword.key.isEmpty || text.isSentence || text.isPair { return nil }
  }

  /// The part of speech that a label or a gender gives.
  package var partOfSpeech: PartOfSpeech? { text.genders.isEmpty ? text.partOfSpeech : .noun }

  /// Whether it has a sentence's capital and closing stop.
  var isPunctuated: Bool {
    text.headword.isCapitalized && text.genders.isEmpty && source.last.map(".?!".contains) == true
  }

  /// The folded first word of a text, found without reading the rest: all that it costs to learn
  /// that a text is no word of the lexicon.
  package static func firstKey(of source: String) -> String {
    let bytes = source.utf8.span
    var start = 0
    while start < bytes.count, bytes[start] == UInt8(ascii: " ") { start += 1 }
    var end = start
    while end < bytes.count, !endsWord(bytes[end]) { end += 1 }
    let word = bytes.extracting(start..<end).withUnsafeBufferPointer {
      Spelling.folded(String(decoding: $0, as: UTF8.self))
    }
    return word.utf8.allSatisfy(\.isFoldedLetter)
      ? word : String(decoding: word.utf8.filter(\.isFoldedLetter), as: UTF8.self)
  }

  private static func endsWord(_ byte: UInt8) -> Bool {
    switch Unicode.Scalar(byte) {
    case " ", ",", ";", "/", "(", "[": true
    default: false
    }
  }
}
