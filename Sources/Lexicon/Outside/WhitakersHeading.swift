import Latin

/// The line that heads an entry of Whitaker's Words: `rex, regis  N (3rd) M   [XLXAX]`.
struct WhitakersHeading {
  private let parts: [String]
  private let labels: [Substring]
  /// Age, field, region, frequency and source, a letter each.
  private let codes: [Character]

  init?(_ line: Substring) {
    guard let open = line.firstIndex(of: "[") else { return nil }
    codes = Array(line[open...].dropFirst().prefix { $0 != "]" })
    guard codes.count == 5, codes.allSatisfy(\.isUppercase) else { return nil }
    let halves = line[..<open].split(separator: "  ", maxSplits: 1)
    parts = halves.first?.split(separator: ", ").map(Self.tidied).filter { !$0.isEmpty } ?? []
    labels = halves.dropFirst().flatMap { $0.split(separator: " ") }
  }

  /// Whether the word came into use after the classical age.
  var isLate: Bool { "DEFGH".contains(codes[0]) }

  /// A is the commonest, and each letter down to F several times rarer than the last.
  var commonness: Double {
    ["A": 1, "B": 0.4, "C": 0.16, "D": 0.06, "X": 0.06, "E": 0.02][codes[3]] ?? 0.004
  }

  /// The entry as a textbook would write it.
  func entry(for parse: WhitakersParse, tackon: String) -> String {
    // The compounds of quī have a bare stem for a heading.
    if labels.first == "PACK" { return "qui" + tackon }
    // A stray form may be filed under a verb that was made up for it.
    guard let first = parts.first, parse.partOfSpeech != .verb || parts.count > 1 else {
      return parse.spelling
    }
    let words: [String] =
      switch parse.partOfSpeech {
      case .noun: parts.map { $0 == "undeclined" ? "indecl." : $0 } + gender
      case .verb: parts.filter { $0 != "additional" && $0 != "forms" }
      case .adjective: Self.genders(parts)
      case .numeral: [numeral(for: parse)]
      default: [first]
      }
    return words.joined(separator: ", ")
  }

  private var gender: [String] {
    let genders: [Substring: String] = ["M": "m.", "F": "f.", "N": "n.", "C": "m./f."]
    return labels.dropFirst().compactMap { genders[$0] }
  }

  /// The four kinds of numeral share one entry.
  private func numeral(for parse: WhitakersParse) -> String {
    let kind = ["CARD", "ORD", "DIST"].firstIndex { parse.codes.contains($0) }
    guard let kind, parts.indices.contains(kind) else { return parse.spelling }
    return parts[kind].replacing(" -", with: ", -")
  }

  /// The positive degree of `altus, alta -um, altior -or -us, altissimus -a -um`.
  private static func genders(_ parts: [String]) -> [String] {
    let positive = parts.dropFirst().prefix { !$0.contains(" -or") && !$0.hasSuffix("us -a -um") }
    return [parts[0]]
      + positive.filter { $0 != "undeclined" }.map { $0.replacing(" -", with: ", -") }
  }

  /// Without a dash for a missing part or a variant in brackets, and with i for j.
  private static func tidied(_ part: Substring) -> String {
    var text = part.replacing("(i)", with: "i").prefix { $0 != "(" }.drop { $0 == " " }
    while text.last == " " { text.removeLast() }
    return text == "-" ? "" : String(text).replacing("j", with: "i").replacing("J", with: "I")
  }
}
