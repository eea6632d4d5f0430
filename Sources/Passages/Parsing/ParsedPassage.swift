import Latin
import Parallel

/// A passage in which the sentence has chosen among the readings of each word.
package struct ParsedPassage: Sendable {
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
      parse.subtracting(.genders) == tags.subtracting(.genders)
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

  private typealias Outcome = (token: Int, chances: [Float], best: Choice?)

  /// The chance from which a reading is called sure. docs/reading.md says how often that is right.
  private static let sureChance: Float = 0.93
  /// A gender stays open while it is at least this likely, beside the likeliest.
  private static let openGender: Float = 0.25
  /// Sentences are parsed in runs of at least so many words, which lend one another their tense.
  private static let shortestRun = 200
  /// The share of a bond between two words that crosses a comma.
  private static let comma: Float = 0.35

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
    if let observer {
      keep(runs.flatMap { parsed($0, observer: observer) })
    } else {
      parse(runs)
    }
  }

  /// The ways to read a word, the likeliest first; none if it has no reading.
  package func choices(ofToken token: Int) -> [Choice] {
    choices(ofToken: token, by: chances[token])
  }

  private func choices(ofToken token: Int, by chances: [Float]) -> [Choice] {
    var choices: [Choice] = []
    var tops: [Float] = []
    for (candidate, chance) in zip(candidates[token], chances).sorted(by: { $0.1 > $1.1 }) {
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
    parse(runs.filter { choices.keys.contains(where: $0.contains) })
  }

  private static func isCandidate(_ candidate: Candidate, of choice: Choice) -> Bool {
    candidate.reading == choice.reading && choice.has(candidate.tags)
  }

  /// Makes the candidates of each spelling once as a name, and once as a common word.
  private mutating func makeCandidates(from found: [String: [WordReading]]) {
    struct Use: Hashable {
      let text: String
      let isName: Bool
    }
    let uses = zip(tokens, kinds).map { token, kind in
      Use(text: kind == .numeral || token.isAbbreviation ? "" : token.text, isName: kind == .name)
    }
    let (maker, distinct) = (
      CandidateMaker(weights: weights, readings: found.values), Array(Set(uses))
    )
    let made = distinct.parallelMap {
      maker.candidates(for: $0.text, found[$0.text] ?? [], isName: $0.isName)
    }
    let candidatesOfUse = Dictionary(uniqueKeysWithValues: zip(distinct, made))
    candidates = uses.map { candidatesOfUse[$0] ?? [] }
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

  private mutating func parse(_ runs: [Range<Int>]) {
    keep(runs.parallelMap { [self] in parsed($0, observer: nil) }.joined())
  }

  private mutating func keep(_ outcomes: some Sequence<Outcome>) {
    for outcome in outcomes {
      (chances[outcome.token], best[outcome.token]) = (outcome.chances, outcome.best)
    }
  }

  private func parsed(_ run: Range<Int>, observer: ((Observation) -> Void)?) -> [Outcome] {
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
    return zip(run, found).map { token, found in
      var rest = found[...]
      let chances =
        settled[token].map { choice in
          candidates[token].map { Self.isCandidate($0, of: choice) ? rest.removeFirst() : 0 }
        } ?? found
      return (token, chances, choices(ofToken: token, by: chances).first)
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
