import Latin
import Lexicon

/// What the parser knows of a dictionary word, whatever its form.
struct WordProfile {
  private(set) var traits = Traits()
  /// A noun's genders.
  private(set) var genders = Tags()
  let headword: String

  /// The profile of a word that no dictionary has.
  init() { headword = "" }

  init(_ reading: WordReading) {
    let parts = reading.latin.utf8.split { " ,/".utf8.contains($0) }.map { String(Substring($0)) }
    headword = Spelling.folded(parts.first ?? "")
    traits = reading.word.flatMap { WordClasses.traits[$0.id] } ?? Traits()
    traits.insert(.name, if: reading.isProperName)
    if reading.partOfSpeech == .noun {
      genders = Tags(parts.compactMap { Self.genders[$0] })
      let isAgentNoun = ["tor", "sor", "trix"].contains(where: headword.hasSuffix)
      let isEitherSex = Tags([.masculine, .feminine]).isSubset(of: genders)
      let isMan = reading.isProperName && genders.contains(.masculine)
      traits.insert(
        .person, if: !traits.contains(.setting) && (isAgentNoun || isEitherSex || isMan))
    }
    if reading.partOfSpeech != .noun { readGovernment(of: reading) }
  }

  private static let genders: [String: Tag] = ["m.": .masculine, "f.": .feminine, "n.": .neuter]

  private mutating func readGovernment(of reading: WordReading) {
    let isVerb = reading.partOfSpeech == .verb
    guard let word = reading.word else { return traits.insert(.transitive, if: isVerb) }
    let constructions = word.constructions
    let items = constructions.flatMap { $0.split(separator: " ").split(separator: "and") }
      .filter { $0.count == 1 }.joined()
    switch word.partOfSpeech {
    case .preposition:
      traits.insert(.governsAccusative, if: items.contains("acc."))
      traits.insert(.governsAblative, if: items.contains("abl."))
      traits.insert(.followsItsNoun, if: items.contains("gen."))
    case .conjunction:
      traits.insert(.wantsSubjunctive, if: items.contains("subj."))
    default:
      traits.insert(.takesGenitive, if: items.contains("gen."))
      traits.insert(.takesDative, if: items.contains("dat."))
      traits.insert(.takesAblative, if: items.contains("abl."))
      traits.insert(.takesInfinitive, if: items.contains("inf."))
      traits.insert(.reports, if: constructions.contains("acc. and inf."))
      traits.insert(.transitive, if: isVerb && word.hasPersonalPassive && !traits.contains(.sum))
    }
  }
}
