import Latin

/// A passage in which the sentence has chosen among the readings of each word.
package struct ParsedPassage {
  /// One way to read a word in its place.
  package struct Choice: Equatable, Sendable {
    /// Its place among the readings that were given for the word.
    package let reading: Int
    /// The parse, in its likeliest gender.
    package let tags: Tags
    /// The parse with every gender that the sentence leaves open.
    package fileprivate(set) var openTags: Tags
    package fileprivate(set) var chance: Float

    /// Whether the word and its parse are beyond reasonable doubt; the gender may still be open.
    package var isSure: Bool { chance >= ParsedPassage.sureChance }

    /// Whether this is its parse, gender aside.
    package func has(_ parse: Tags) -> Bool {
      parse.subtracting(ParsedPassage.genders) == tags.subtracting(ParsedPassage.genders)
    }
  }

  /// A candidate's cues in one sweep, from which the weights are tuned.
  package struct Observation {
    package let sweep: Int
    package let token: Int
    package let reading: Int?
    package let tags: Tags
    package let columns: [String]
    package let cues: [Cue]
  }

  /// The chance from which a reading is called sure. docs/reading.md says how often that is right.
  private static let sureChance: Float = 0.93
  /// A gender stays open while it is at least this likely, beside the likeliest.
  private static let openGender: Float = 0.25
  /// Sentences are parsed in runs of at least so many words, which lend one another their tense.
  private static let shortestRun = 200
  /// The share of a bond between two words that crosses a comma.
  private static let comma: Float = 0.35
  private static let genders = Tags(Tag.Category.gender.tags)

  package let kinds: [NameFinder.Kind]
  /// The likeliest way to read each word.
  package private(set) var best: [Choice?]
  private let tokens: [Passage.Token]
  private let weights: Weights
  private var candidates: [[Candidate]] = []
  private var chances: [[Float]]
  private var runs: [Range<Int>] = []
  private var settled: [Int: Choice] = [:]

  package init(
    _ passage: Passage, weights: Weights = .builtIn, observer: ((Observation) -> Void)? = nil,
    readings: (String) -> [WordReading]
  ) {
    tokens = passage.tokens
    self.weights = weights
    chances = Array(repeating: [], count: tokens.count)
    best = Array(repeating: nil, count: tokens.count)
    var found: [String: [WordReading]] = [:]
    for token in tokens where found[token.text] == nil { found[token.text] = readings(token.text) }
    let finder = NameFinder(passage)
    kinds = passage.tokens.enumerated().map { index, token in
      let best = found[token.text]?.first
      return finder.kind(
        at: index, listedAs: best.map { $0.isProperName ? .properName : .commonWord } ?? .unlisted)
    }
    makeCandidates(from: found)
    divideIntoRuns()
    for run in runs { parse(run, observer: observer) }
  }

  /// The ways to read a word, the likeliest first; none if it has no reading.
  package func choices(ofToken token: Int) -> [Choice] {
    var choices: [Choice] = []
    var tops: [Float] = []
    for (candidate, chance) in zip(candidates[token], chances[token]).sorted(by: { $0.1 > $1.1 }) {
      guard let reading = candidate.reading else { continue }
      let tags = candidate.tags
      if let index = choices.firstIndex(where: { Self.isCandidate(candidate, of: $0) }) {
        choices[index].chance += chance
        guard chance >= Self.openGender * tops[index] else { continue }
        choices[index].openTags = choices[index].openTags.union(tags)
      } else {
        choices.append(Choice(reading: reading, tags: tags, openTags: tags, chance: chance))
        tops.append(chance)
      }
    }
    return choices.sorted { $0.chance > $1.chance }
  }

  /// Takes these readings as given, or with nil no longer, and reads their neighbours in that light.
  package mutating func settle(_ choices: [Int: Choice?]) {
    for (token, choice) in choices { settled[token] = choice }
    for run in runs where choices.keys.contains(where: run.contains) { parse(run, observer: nil) }
  }

  private static func isCandidate(_ candidate: Candidate, of choice: Choice) -> Bool {
    candidate.reading == choice.reading && choice.has(candidate.tags)
  }

  private mutating func makeCandidates(from found: [String: [WordReading]]) {
    var maker = CandidateMaker(weights: weights, readings: found.values)
    var made: [NameFinder.Kind: [String: [Candidate]]] = [:]
    for (token, kind) in zip(tokens, kinds) {
      let isUnread = kind == .numeral || token.isAbbreviation
      let text = isUnread ? "" : token.text
      let known = made[kind]?[text]
      candidates.append(
        known ?? maker.candidates(for: text, found[text] ?? [], isName: kind == .name))
      if known == nil { made[kind, default: [:]][text] = candidates.last }
    }
  }

  private mutating func divideIntoRuns() {
    var start = 0
    for index in tokens.indices
    where index - start >= Self.shortestRun && tokens[index].pause == .stop {
      runs.append(start..<index)
      start = index
    }
    runs.append(start..<tokens.count)
  }

  private mutating func parse(_ run: Range<Int>, observer: ((Observation) -> Void)?) {
    let words = run.map { token in
      settled[token].map { choice in candidates[token].filter { Self.isCandidate($0, of: choice) } }
        ?? candidates[token]
    }
    let pauses: [Float] = run.map { token in
      switch token == run.lowerBound ? .stop : tokens[token].pause {
      case .unbroken: 1
      case .comma: Self.comma
      case .stop: 0
      }
    }
    var parser = Parser(words, pauses: pauses, weights: weights)
    let found = parser.parse(
      observer: observer.map { Self.reporting(to: $0, from: run.lowerBound) })
    for (token, found) in zip(run, found) {
      var rest = found[...]
      chances[token] =
        settled[token].map { choice in
          candidates[token].map { Self.isCandidate($0, of: choice) ? rest.removeFirst() : 0 }
        } ?? found
      best[token] = choices(ofToken: token).first
    }
  }

  private static func reporting(to observer: @escaping (Observation) -> Void, from start: Int)
    -> Parser.Observer
  {
    let names = Trait.columns.map { "\($0)" }
    return { sweep, word, candidate, cues in
      let columns = [candidate.shape.kind, candidate.shape.inflection].filter(
        names.indices.contains)
      observer(
        Observation(
          sweep: sweep, token: start + word, reading: candidate.reading, tags: candidate.tags,
          columns: columns.map { names[$0] }, cues: cues))
    }
  }
}
