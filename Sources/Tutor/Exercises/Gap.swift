import Latin
import Lexicon

/// A word's example with the word left out.
struct Gap: Sendable {
  let example: Word.Example
  /// The Latin with a blank wherever the form stood.
  let text: String
  /// Each reading of the missing form.
  let readings: [Form]

  /// Nil when the word has no example, or does not stand in it as a word of its own, and for a term
  /// that is only one use of the word, as *cōnstat* is.
  init?(_ linked: LinkedTerm) {
    guard let word = linked.word, let example = word.example, !linked.entry.isRestricted else {
      return nil
    }
    let paradigm = word.entry.paradigm
    let tokens = example.latin.split { !$0.isLetter }
    let found = tokens.lazy.compactMap { token -> (host: Substring, readings: [Form])? in
      guard let analysis = WrittenWord(String(token)).analysis(in: paradigm) else { return nil }
      let host = token.dropLast(analysis.enclitic?.rawValue.count ?? 0)
      // Examples mark every length, so *est* is never taken for *ēst*.
      let readings = analysis.forms.filter { $0.text.lowercased() == host.lowercased() }
      // Vīvere is also a passive command, which no example has.
      let infinitives = readings.filter { $0.tags == [.present, .infinitive, .active] }
      return readings.isEmpty ? nil : (host, infinitives.isEmpty ? readings : infinitives)
    }
    guard let first = found.first else { return nil }
    let hosts = Array(found).map { $0.host }.filter { $0.lowercased() == first.host.lowercased() }
    var (text, start) = ("", example.latin.startIndex)
    for host in hosts {
      text += example.latin[start..<host.startIndex] + Self.blank
      start = host.endIndex
    }
    self.example = example
    self.text = text + example.latin[start...]
    readings = first.readings
  }

  var answer: String { readings[0].text }

  /// Whether a spelling can stand before the next word: *ab urbe* and never *ā urbe*.
  func admits(_ spelling: String) -> Bool {
    let next = Spelling.folded(
      text.split(separator: Self.blank, omittingEmptySubsequences: false)[1].drop { $0 == " " })
    return switch spelling {
    case "ā", "ē", "ac":
      next.first.map("aeiouh".contains) != true || text.contains(Self.blank + " v")
        || ["ia", "io", "iu"].contains(where: next.hasPrefix)
    case "abs": next.hasPrefix("te")
    default: true
    }
  }

  /// What the English leaves open, as far as all readings agree: the tense, mood and degree, and
  /// whether *you* is plural.
  var clue: Tags {
    let shared = readings[0].tags.filter { tag in readings.allSatisfy { $0.tags.contains(tag) } }
    let open: [Tag.Category] =
      [.tense, .mood, .degree] + (shared.contains(.second) ? [.number] : [])
    return Tags(shared.filter { open.contains($0.category) && $0 != .indicative })
  }

  private static let blank = "____"
}
