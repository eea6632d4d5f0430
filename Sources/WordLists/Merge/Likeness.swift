import Latin
import Lexicon
import Study

/// Whether a changed text is still recognisably the same.
enum Likeness {
  /// By the lexicon where it knows both, and otherwise by their headwords.
  static func isSameWord(_ a: Origin.Listing, _ b: Origin.Listing) -> Bool {
    let words = [a, b].compactMap {
      Lexicon.builtIn.link(latin: $0.latin, meaning: $0.meaning, partOfSpeech: nil)
    }
    return words.count == 2
      ? words[0] == words[1] : Entry(a.latin).lemmaKey == Entry(b.latin).lemmaKey
  }

  /// A slip mended in an entry, or parts added to it or taken from it.
  static func isSameEntry(_ a: String, _ b: String) -> Bool {
    let (first, second) = (words(in: a), words(in: b))
    return first.starts(with: second) || second.starts(with: first) || isSlip(a, b)
  }

  /// A slip mended in a meaning, or a word that both have.
  static func sharesSense(_ a: String, _ b: String) -> Bool {
    let senses = Set(words(in: a)).subtracting(fillers)
    return words(in: b).contains(where: senses.contains) || isSlip(a, b)
  }

  /// Comparing takes time with the square of the length, and what follows is a remark.
  private static let longestCompared = 200
  private static let fillers: Set<String> = ["a", "an", "be", "i", "of", "the", "to"]

  private static func isSlip(_ a: String, _ b: String) -> Bool {
    let (first, second) = (Array(Spelling.folded(a).utf8), Array(Spelling.folded(b).utf8))
    let length = max(first.count, second.count)
    // One letter makes another word of a very short one, and a whole entry may have two slips.
    let allowed = length < 3 ? 0 : length < 10 ? 1 : 2
    return length <= longestCompared && abs(first.count - second.count) <= allowed
      && EditDistance.between(first, second) <= allowed
  }

  private static func words(in text: String) -> [String] {
    Spelling.folded(text.prefix(longestCompared)).split { !$0.isLetter }.map(String.init)
  }
}
