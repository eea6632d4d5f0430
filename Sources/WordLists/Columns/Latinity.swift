import Latin
import Study

/// Judges how much a text looks like Latin, whatever language it stands beside.
package struct Latinity: Sendable {
  /// The sum of what the words of a text say for and against its being Latin.
  struct Evidence {
    var sum = 0.0
    /// The sum if all words had agreed.
    var strength = 0.0
    var wordCount = 0

    /// From -1, surely another language, to 1, surely Latin.
    var score: Double { wordCount == 0 ? 0 : sum / Double(wordCount) }
  }

  private var latin = Self.set("et in ad ab ex cum non sed ut si sum est esse qui quae quod hic")
  private var other = Self.set(
    """
    to the of and or be i an by for from with he she it on at as not do make go one up out \
    der die das ein eine und sich zu von mit het een van ik zijn le la les un une du el los las \
    il lo di che per del con ser estar essere fare
    """)

  /// Learns from words whose Latin and meanings are known, such as those of the bundled deck.
  package init(learningFrom words: [Wording] = []) {
    for word in words {
      latin.formUnion(Self.foldedWords(in: word.latin))
      other.formUnion(Self.foldedWords(in: word.meaning))
    }
  }

  func score(_ text: String) -> Double { evidence(in: text).score }

  /// Weighs the first words of a text, apart from those in brackets.
  func evidence(in text: String) -> Evidence {
    var evidence = Evidence()
    var (word, previous, depth) = ("", "", 0)
    var isEnding = false
    var last: Unicode.Scalar = " "
    for scalar in (text + " ").unicodeScalars.prefix(240) {
      if Self.isPartOfWord(scalar) {
        if depth == 0 { word.unicodeScalars.append(scalar) }
      } else {
        if !word.isEmpty {
          let folded = Spelling.folded(word)
          if let score = score(word, folded: folded, isEnding: isEnding, after: previous) {
            evidence.sum += score
            evidence.strength += abs(score)
            evidence.wordCount += 1
          }
          (word, previous) = ("", folded)
        }
        if scalar == "(" || scalar == "[" || scalar == "<" { depth += 1 }
        if scalar == ")" || scalar == "]" || scalar == ">" { depth = max(0, depth - 1) }
        isEnding = scalar == "-" && !Self.isPartOfWord(last)
      }
      last = scalar
    }
    return evidence
  }

  /// Nil for the abbreviations of grammar, which stand on either side of a list.
  private func score(
    _ word: String, folded: String, isEnding: Bool, after previous: String
  ) -> Double? {
    if word.unicodeScalars.contains(where: Self.isMarkedForLength) { return 1 }
    if Self.abbreviations.contains(folded) { return nil }
    if word.unicodeScalars.contains(where: Self.isForeignLetter) { return -1 }
    switch (latin.contains(folded), other.contains(folded)) {
    case (true, true): return isEnding ? 1 : 0
    case (true, false): return 1
    case (false, true): return -1
    case (false, false):
      let shape = Self.score(shapeOf: folded)
      // The parts of an entry begin alike: rex, regis.
      let isFurtherPart =
        isEnding || (shape > 0 && previous.utf8.starts(with: folded.utf8.prefix(3)))
      return isFurtherPart ? min(1, shape + 0.6) : shape
    }
  }

  private static func score(shapeOf word: String) -> Double {
    let bytes = word.utf8
    let hasForeignPair = zip(bytes, bytes.dropFirst()).contains {
      foreignPairs.contains(UInt16($0) << 8 | UInt16($1))
    }
    if hasForeignPair || bytes.contains(UInt8(ascii: "k")) || bytes.contains(UInt8(ascii: "w")) {
      return -0.9
    }
    for length in (1...4).reversed() {
      if let score = endings[String(decoding: bytes.suffix(length), as: UTF8.self)] { return score }
    }
    return -0.7
  }

  /// How a word ends, folded; the longest ending that is listed counts, and any other is foreign.
  private static let endings: [String: Double] = {
    let groups: [(Double, String)] = [
      (0.8, "us um ae ibus orum arum ntur tur mur aui iui onis inis atis"),
      (0.6, "is ix ex ax ox ux ns eo io am em it unt ii ui ari iri eri isse tas"),
      (0.3, "a o i ere are ire or men rs"),
      (0, "e er es as os at et ant ent im ur ul il"),
      (-0.7, "ous ness ment ate ure iue ble nce age ise ize ione ita dad ado ida ar ir"),
    ]
    return groups.reduce(into: [:]) { endings, group in
      for ending in set(group.1) { endings[ending] = group.0 }
    }
  }()

  private static let foreignPairs = Set(
    set("sh oo gh tz zz zi aa").map {
      $0.utf8.reduce(UInt16(0)) { $0 << 8 | UInt16($1) }
    })

  private static let abbreviations = set(
    "m f n c pl sg mpl fpl npl nom gen dat acc abl akk uoc adi adu prep coni pron indecl subi dep")

  private static func isMarkedForLength(_ scalar: Unicode.Scalar) -> Bool {
    !scalar.isASCII && "āēīōūȳĀĒĪŌŪĕĭŏŭ\u{304}".unicodeScalars.contains(scalar)
  }

  /// Lists without macrons mark length with a circumflex, and hiatus with a diaeresis.
  private static func isForeignLetter(_ scalar: Unicode.Scalar) -> Bool {
    !scalar.isASCII && !"âêîôûëæœ".unicodeScalars.contains(scalar)
  }

  private static func isPartOfWord(_ scalar: Unicode.Scalar) -> Bool {
    scalar.isASCII
      ? UInt8(scalar.value).isLetter
      : scalar.properties.isAlphabetic || (0x300..<0x370).contains(scalar.value)
  }

  private static func foldedWords(in text: String) -> [String] {
    Array(Spelling.folded(text).utf8).split { !$0.isLetter }.map {
      String(decoding: $0, as: UTF8.self)
    }
  }

  private static func set(_ words: String) -> Set<String> { Set(foldedWords(in: words)) }
}
