import Glibc
import Latin
import Lexicon

/// Makes the candidates of a text's words.
struct CandidateMaker {
  private let weights: Weights
  /// For each word, how many of the text's spellings can be nothing else.
  private var certainUses: [String: Int] = [:]

  /// Frequencies count from that of a middling word, so that the cue is near zero for most.
  private static let middlingFrequency = 1e-4

  init(weights: Weights, readings: some Sequence<[WordReading]>) {
    self.weights = weights
    for only in readings where only.count == 1 { certainUses[Self.key(only[0]), default: 0] += 1 }
  }

  /// A name is read as one wherever a dictionary has such a name.
  func candidates(for text: String, _ readings: [WordReading], isName: Bool) -> [Candidate] {
    let key = Spelling.folded(text)
    let wantsName = isName && readings.contains(where: \.isProperName)
    let isLowercase = text.first?.isLowercase == true
    var found: [Candidate] = []
    for (index, reading) in readings.enumerated() where !wantsName || reading.isProperName {
      let profile = WordProfile(reading)
      let analysis = reading.analysis
      let lacksCapital = isLowercase && reading.isProperName
      var cues = reading.word.flatMap { weights.cue(for: $0.id) }.map { [$0] } ?? []
      cues.note(.frequency, logf(Float(max(reading.frequency, 1e-9) / Self.middlingFrequency)))
      cues.note(.usedElsewhere, log1pf(Float(certainUses[Self.key(reading)] ?? 0)))
      cues.note(.otherSpelling, if: analysis.spelling != .own)
      cues.note(.enclitic, if: analysis.enclitic != nil)
      cues.note(.lacksCapital, if: lacksCapital)
      cues.note(.asCited, if: profile.headword == key)
      let hasOwnEntry = readings.contains { $0.partOfSpeech != reading.partOfSpeech }
      for form in analysis.forms where !DoubleEntries.givesWay(form, of: reading, among: readings) {
        let share = Analysis(
          forms: [form], enclitic: analysis.enclitic, spelling: analysis.spelling
        )
        .likelihood
        var cues = cues
        cues.note(.shareOfForms, logf(Float(share)))
        cues.note(.rareForm, if: form.isRare)
        cues.note(.derivedAdverb, if: form.tags.contains(.adverb))
        cues.note(.hasOwnEntry, if: hasOwnEntry && form.tags.contains(.participle))
        let shape = Shape(form.tags, of: reading.partOfSpeech, profile, enclitic: analysis.enclitic)
        let likelihood =
          reading.frequency * share * (lacksCapital ? Lexicon.shareWithoutCapital : 1)
        found.append(candidate(index, form.tags, shape, likelihood: likelihood, cues: cues))
      }
    }
    return found.isEmpty ? guesses(for: key) : found
  }

  /// A word that no dictionary has is most often a name, and its ending still helps its neighbours.
  private func guesses(for key: String) -> [Candidate] {
    let enclitic: Enclitic? = key.hasSuffix("que") ? .que : nil
    let host = key.dropLast(enclitic == nil ? 0 : 3)
    let parses = Self.endings.first { host.hasSuffix($0.ending) }?.parses ?? [[]]
    return parses.map {
      let shape = Shape($0, of: .noun, WordProfile(), enclitic: enclitic)
      return candidate(nil, $0, shape, likelihood: 1, cues: [])
    }
  }

  private func candidate(
    _ reading: Int?, _ tags: Tags, _ shape: Shape, likelihood: Double, cues: [Cue]
  )
    -> Candidate
  {
    var cues = cues
    shape.traits.forEachIndex { cues.append(Cue(row: Cue.row(of: $0, at: .own), value: 1)) }
    return Candidate(
      reading: reading, tags: tags, shape: shape,
      likelihood: max(Float(likelihood), .leastNormalMagnitude), cues: cues,
      score: weights.score(of: cues, for: shape))
  }

  private static func key(_ reading: WordReading) -> String {
    reading.word?.id.rawValue ?? " " + reading.latin
  }

  private static let endings: [(ending: String, parses: [Tags])] = [
    ("rum", [[.genitive, .plural], [.accusative, .singular]]),
    ("bus", [[.dative, .plural], [.ablative, .plural]]),
    ("ae", [[.genitive, .singular], [.dative, .singular], [.nominative, .plural]]),
    ("is", [[.genitive, .singular], [.dative, .plural], [.ablative, .plural]]),
    ("es", [[.nominative], [.accusative, .plural]]),
    ("os", [[.accusative, .plural], [.nominative, .singular]]),
    ("as", [[.accusative, .plural], [.nominative, .singular]]),
    ("m", [[.accusative, .singular]]),
    ("a", [[.nominative, .singular], [.ablative, .singular]]),
    ("e", [[.ablative, .singular], [.nominative, .singular]]),
    ("i", [[.genitive, .singular], [.dative, .singular], [.nominative, .plural]]),
    ("o", [[.dative, .singular], [.ablative, .singular], [.nominative, .singular]]),
    ("s", [[.nominative, .singular]]), ("x", [[.nominative, .singular]]),
  ]
}
