import Latin
import Lexicon

/// Some forms stand under two entries and mean the same under both. Were both weighed, each would
/// cast doubt on the other, so one gives way.
enum DoubleEntries {
  /// A word, the forms of it that give way, and the word to which they do.
  private static let borrowed: [(word: String, forms: Tags, owner: String)] = [
    ("fio", [.perfect], "facio"), ("facio", [.passive, .present], "fio"),
    ("facio", [.passive, .imperfect], "fio"), ("facio", [.passive, .future], "fio"),
    ("alius", [.genitive], "alter"),
  ]

  static func givesWay(_ form: Form, of reading: WordReading, among readings: [WordReading]) -> Bool
  {
    guard readings.count > 1 else { return false }
    let rank = rankAsAdverb(form, of: reading)
    if rank > 0 {
      return readings.contains { other in
        other.analysis.enclitic == reading.analysis.enclitic
          && other.analysis.forms.contains { rankAsAdverb($0, of: other) > rank }
      }
    }
    // A participle that is compared has become an adjective.
    if form.tags.contains(.participle), !form.tags.isDisjoint(with: [.comparative, .superlative]) {
      return readings.contains { $0.partOfSpeech == .adjective }
    }
    return borrowed.contains { word, forms, owner in
      reading.word?.id.rawValue == word && forms.isSubset(of: form.tags)
        && readings.contains { $0.word?.id.rawValue == owner }
    }
  }

  /// An adverb is best taken under its own entry (*maximē*), then under its adjective (*gravius*
  /// under *gravis*), and last as a degree of another adverb. Zero for what is no adverb.
  private static func rankAsAdverb(_ form: Form, of reading: WordReading) -> Int {
    if form.tags.contains(.adverb) { return 2 }
    guard reading.partOfSpeech == .adverb else { return 0 }
    return form.tags.isEmpty ? 3 : 1
  }
}
