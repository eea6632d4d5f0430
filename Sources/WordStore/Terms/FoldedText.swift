import Latin
import Study

/// A term's text as sorting and searching see it: the folded Latin, then the folded meaning.
///
/// Commas and the end of the Latin become bytes that sort before a space, which puts
/// `rēs, reī` before `rēs pūblica`. Punctuation in front is dropped, so `-que` stands under Q.
enum FoldedText {
  static let endOfLatin: UInt8 = 1
  static let comma: UInt8 = 2

  static func of(_ word: Wording) -> String {
    var bytes: [UInt8] = []
    append(word, to: &bytes)
    return String(decoding: bytes, as: UTF8.self)
  }

  static func append(_ word: Wording, to bytes: inout [UInt8]) {
    let start = bytes.count
    bytes += Spelling.folded(word.latin).utf8
    if let first = (start..<bytes.count).first(where: { isInWord(bytes[$0]) }), first > start {
      bytes.removeSubrange(start..<first)
    }
    for index in start..<bytes.count where bytes[index] == UInt8(ascii: ",") {
      bytes[index] = comma
    }
    bytes.append(endOfLatin)
    bytes += Spelling.folded(word.meaning).utf8
  }

  static func isInWord(_ byte: UInt8) -> Bool {
    switch byte {
    case UInt8(ascii: "a")...UInt8(ascii: "z"), UInt8(ascii: "0")...UInt8(ascii: "9"), 0x80...: true
    default: false
    }
  }
}
