import Latin
import Passages
import Study
import WordStore

extension Reading {
  /// Keeps the user's reading of a word in this place, or with nil leaves it to the sentence again.
  package func correct(token index: Int, to parse: Parses.Parse?) throws {
    let context = passage.context(ofToken: index)
    if let parse {
      try library.store.keep(
        CorrectedReading(context: context, word: parse.wordName, tags: parse.tagNames))
      parses.corrected.insert(index)
    } else {
      try library.store.deleteCorrectedReading(in: context)
      parses.corrected.remove(index)
    }
    parses.parsed.settle([index: parse?.choice])
    tally()
  }

  /// A correction whose word or parse the lexicon no longer offers is passed over.
  func applyCorrections() throws {
    let kept = Dictionary(grouping: try library.store.correctedReadings(), by: \.context)
    guard !kept.isEmpty else { return }
    var choices: [Int: ParsedPassage.Choice?] = [:]
    for index in passage.tokens.indices {
      guard let correction = kept[passage.context(ofToken: index)]?.first else { continue }
      let tags = Tags(
        correction.tags.split(separator: " ").compactMap { Tag(rawValue: String($0)) })
      let meant = parses.all(ofToken: index).first {
        $0.wordName == correction.word && $0.choice.has(tags)
      }
      if let meant { choices[index] = meant.choice }
    }
    parses.corrected = Set(choices.keys)
    parses.parsed.settle(choices)
  }
}

extension Parses.Parse {
  /// How a correction names the word.
  fileprivate var wordName: String { lemma.word?.id.rawValue ?? lemma.wording.latin }
  fileprivate var tagNames: String { tags.map(\.rawValue).joined(separator: " ") }
}
