import Latin
import Lexicon
import Synchronization

/// Asks the lexicon which texts are Latin, and whether one gives the meaning of another.
///
/// Meanings may be in any language, and Latin may be beyond the lexicon. So a word that it lacks is
/// judged by its shape, and no verdict rests on English alone.
package final class Judge: Sendable {
  enum Language { case latin, other }

  /// How many words of a text speak for either language. Many speak for neither.
  struct Evidence {
    var latin = 0
    var other = 0
    /// The language of the first word that has one.
    var opening: Language?

    var language: Language? { latin == other ? nil : latin > other ? .latin : .other }

    /// The share of words that are in a language; a half if no word says.
    func share(of language: Language) -> Double {
      guard latin + other > 0 else { return 0.5 }
      return Double(language == .latin ? latin : other) / Double(latin + other)
    }
  }

  package static let builtIn = Judge(lexicon: .builtIn)

  /// A text shows its language well within so many characters.
  private static let judgedLength = 160
  /// Several times the words of one file's samples, which each reading of it asks for again.
  private static let mostRemembered = 20_000

  private let lexicon: Lexicon?
  private let verdicts = Mutex<[String: Language?]>([:])
  private let glosses = Mutex<[String: Set<String>]>([:])

  /// Without a lexicon, every word is judged as one that it lacks.
  init(lexicon: Lexicon?) {
    self.lexicon = lexicon
  }

  func language(of text: String) -> Language? { evidence(in: text).language }

  /// Weighs the words of a text, apart from those in brackets. Any of `glosses` is not Latin here,
  /// though it may be elsewhere: *labor*, *rose*.
  func evidence(in text: String, glosses: Set<String> = []) -> Evidence {
    var evidence = Evidence()
    var previous = ""
    for (word, isEnding) in Self.words(in: text) {
      let folded = Spelling.folded(word)
      var language = glosses.contains(Self.stem(of: folded)) ? .other : verdict(on: word)
      // The parts of an entry begin alike, and that tells where the lexicon cannot.
      let isFurtherPart = previous.count > 2 && folded.hasPrefix(previous.prefix(3))
      if isEnding && WordShape.isEnding(word)
        || language == nil && (isEnding || isFurtherPart) && WordShape(of: word) != .foreign
      {
        language = .latin
      }
      if language == .latin { evidence.latin += 1 }
      if language == .other { evidence.other += 1 }
      evidence.opening = evidence.opening ?? language
      previous = folded
    }
    return evidence
  }

  /// Whether a text has one of the meanings that the lexicon gives for an entry's first word.
  func isGloss(_ meaning: String, of latin: String) -> Bool {
    let known = glosses(of: latin)
    if meaning.utf8.first?.isDigit == true, known.contains(Self.anyNumber) { return true }
    return !known.isDisjoint(with: Self.stems(in: meaning))
  }

  /// The words of all that an entry's first word may mean, cut to their stems.
  func glosses(of latin: String) -> Set<String> {
    guard let headword = Self.words(in: latin).first?.word else { return [] }
    return Self.remembered(headword, in: glosses) {
      let words = lexicon?.readings(of: headword).map(\.word) ?? []
      let texts = words.flatMap { [$0.meaning] + $0.senses.flatMap { $0.glosses + $0.synonyms } }
      let isNumeral = words.contains { $0.partOfSpeech == .numeral }
      return Set(texts.flatMap(Self.stems) + (isNumeral ? [Self.anyNumber] : []))
    }
  }

  private func verdict(on word: String) -> Language? {
    Self.remembered(word, in: verdicts) {
      if let shape = WordShape(byAccentsOf: word) { return shape == .latin ? .latin : .other }
      let plain = word.lowercased()
      if Self.foreignWords.contains(plain) || plain.last == "y" { return .other }
      // The labels of grammar stand on either side of a list.
      if plain.count == 1 || Self.sharedWords.contains(plain) || EntryLabel(plain[...]) != nil {
        return nil
      }
      guard let readings = lexicon?.readings(of: word), !readings.isEmpty else {
        let shape = WordShape(of: word)
        return shape == .open ? nil : shape == .latin ? .latin : .other
      }
      // Much English ends in a silent e, and so reads as some vocative or ablative: time, place.
      let isHeadword = readings.contains {
        Spelling.folded($0.word.headword) == Spelling.folded(word)
      }
      return isHeadword || plain.last != "e" || WordShape(of: word) != .foreign ? .latin : nil
    }
  }

  private static func remembered<Value: Sendable>(
    _ key: String, in memory: borrowing Mutex<[String: Value]>, _ find: () -> Value
  ) -> Value {
    if let known = memory.withLock({ $0[key] }) { return known }
    let value = find()
    memory.withLock { memory in
      if memory.count >= mostRemembered { memory.removeAll() }
      memory.updateValue(value, forKey: key)
    }
    return value
  }

  /// The words outside brackets, without the letters of `3rd`. An ending is one that a hyphen begins: `-ae`.
  private static func words(in text: String) -> [(word: String, isEnding: Bool)] {
    var words: [(word: String, isEnding: Bool)] = []
    var (word, depth, isEnding, followsDigit) = ("", 0, false, false)
    for scalar in Array(text.unicodeScalars.prefix(judgedLength)) + [" "] {
      let isLetter =
        scalar.isASCII
        ? UInt8(scalar.value).isLetter
        : scalar.properties.isAlphabetic || scalar.properties.isGraphemeExtend
      if isLetter {
        if depth == 0, !followsDigit { word.unicodeScalars.append(scalar) }
        continue
      }
      if !word.isEmpty { words.append((word, isEnding)) }
      (word, isEnding) = ("", scalar == "-" && word.isEmpty)
      followsDigit = ("0"..."9").contains(scalar)
      if scalar == "(" || scalar == "[" || scalar == "<" { depth += 1 }
      if scalar == ")" || scalar == "]" || scalar == ">" { depth = max(0, depth - 1) }
    }
    return words
  }

  private static func stems(in text: String) -> [String] {
    words(in: text).map(\.word).filter { !fillers.contains($0) }.map {
      stem(of: Spelling.folded($0))
    }
  }

  /// `loves` is a gloss where `love` is. Linking may go by a shared beginning, but here that would
  /// take the genitives *causae* and *partis* for the meanings "cause" and "part".
  private static func stem(of folded: String) -> String {
    folded.last == "s" && folded.count > 3 ? String(folded.dropLast()) : folded
  }

  private static let anyNumber = "0"
  private static let fillers: Set<String> = ["a", "an", "of", "the", "to"]
  /// Common words of other languages that have a Latin shape, or serve as labels.
  private static let foreignWords: Set<String> = [
    "to", "go", "so", "no", "who", "two", "or", "and", "with", "for", "are", "this", "la", "lo",
    "das", "los", "las", "di",
  ]
  /// As common in other languages as in Latin.
  private static let sharedWords: Set<String> = [
    "in", "is", "it", "me", "at", "an", "am", "as", "us", "do", "his", "has", "die", "de", "des",
    "se", "nom", "dat", "voc",
  ]
}
