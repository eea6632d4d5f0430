import Latin
import Lexicon

/// Puts the forms of one verb into English, as far as that can be done without a context.
struct Translator: Sendable {
  private typealias Pattern = Predicate.Pattern

  /// An English verb, and the Latin forms that it serves.
  private struct Gloss {
    let predicate: Predicate
    var onlyIn: Tag?
    /// Whether it takes an object in Latin and English alike, and so has the same passive.
    var isTransitive = false
    /// False for a synonym, which is accepted but never shown.
    var isShown = true
  }

  let forms: [Form]
  private let glosses: [Gloss]
  /// The verbs such as *can* and *must* that will do, in the few tenses that they have.
  private let helpers: [Tag: [String]]
  /// Whether its English may end in *to*, as *we want to* does.
  let takesInfinitive: Bool
  /// Whether *there* may be its subject.
  let meansExist: Bool

  /// Nil for what is no verb, lacks persons or the present, or has no meaning that is surely an
  /// English verb: one that the lexicon has for it, or that the list writes with *to*.
  init?(_ linked: LinkedTerm) {
    guard linked.entry.partOfSpeech == .verb, let forms = try? linked.entry.forms(),
      forms.contains(where: { Tags([.present, .infinitive]).isSubset(of: $0.tags) }),
      forms.contains(where: { Tags([.present, .first]).isSubset(of: $0.tags) })
    else { return nil }
    let hasPassive = forms.contains { Tags([.passive, .first]).isSubset(of: $0.tags) }
    let (own, senses) = (Sense.list(in: linked.term.meaning), linked.senses)
    let all = linked.word?.senses ?? []
    func glosses(_ texts: [String], of sense: Word.Sense, isShown: Bool) -> [Gloss] {
      let takesObject = sense.governs.isEmpty || sense.governs.contains { $0.hasPrefix("acc") }
      return texts.compactMap(Predicate.init).map {
        Gloss(
          predicate: $0, onlyIn: sense.onlyIn, isTransitive: hasPassive && takesObject,
          isShown: isShown)
      }
    }
    // The list's own words come first.
    var found = own.flatMap { meaning -> [Gloss] in
      let known = senses.flatMap { sense in
        glosses(
          (sense.glosses + sense.synonyms).filter { meaning.isAmong([$0]) }, of: sense,
          isShown: true)
      }
      guard known.isEmpty, let predicate = Predicate(meaning.plainText) else { return known }
      return [Gloss(predicate: predicate, isShown: meaning.text.hasPrefix("to "))]
    }
    found += senses.flatMap { glosses($0.glosses, of: $0, isShown: true) }
    found += all.flatMap { glosses($0.glosses + $0.synonyms, of: $0, isShown: false) }
    guard found.contains(where: \.isShown) else { return nil }
    self.forms = forms
    self.glosses = found
    helpers = all.flatMap(\.glosses).lazy.compactMap { Self.helpersOfGloss[$0] }.first ?? [:]
    takesInfinitive = linked.word?.constructions.contains("inf.") == true
    meansExist = linked.word?.id == Lexicon.sum
  }

  /// The usual translation, and for the perfect its second: *they gave*, *have given*. There is
  /// none for a subjunctive or a participle, whose English depends on the sentence.
  func english(of form: Form) -> [String] {
    let tags = form.tags
    let isOfThing = tags.isDisjoint(with: [.first, .second])
    guard [.indicative, .infinitive, .imperative].contains(tags[.mood]),
      let (gloss, tense, isPassive) = uses(of: tags).first(where: {
        $0.gloss.isShown && $0.gloss.predicate.isSure
          && (!$0.isPassive || ($0.gloss.isTransitive && $0.gloss.predicate.hasPassive))
          && (!tags.contains(.imperative) || ($0.gloss.predicate.takesCommand && !$0.isPassive))
          && (isOfThing
            || !$0.gloss.predicate.isEvent && (!$0.isPassive || $0.gloss.predicate.takesPerson))
          && (!tags.contains(.plural) || $0.gloss.predicate.hasPlural)
      })
    else { return [] }
    let pronouns = tags.contains(.indicative) ? Subject(tags)?.pronouns ?? [] : []
    let number = tags.contains(.second) ? tags[.number].map { " (\($0.rawValue).)" } ?? "" : ""
    let isMasculine = gloss.predicate.isReflexive || form.text.contains(" ")
    let subject =
      (gloss.predicate.isEvent ? pronouns.suffix(1) : pronouns.prefix(isMasculine ? 1 : 3)).joined(
        separator: "/")
    var patterns = Self.patterns(tense, tags[.mood], isPassive: isPassive)[...]
    if tense == .imperfect, gloss.predicate.isStative { patterns = [Self.simplePast(isPassive)] }
    var clauses = patterns.prefix(tense == .perfect ? 2 : 1).compactMap {
      gloss.predicate.clauses(in: $0, after: pronouns.first, isPlural: tags.contains(.plural))
        .first?.joined(separator: " ")
    }
    guard let first = clauses.first else { return [] }
    clauses[0] =
      subject.isEmpty
      ? first + (number.isEmpty ? "" : "!" + number)
      : "\(subject == "i" ? "I" : subject)\(number) \(first)"
    return clauses
  }

  /// All that may follow a pronoun in translating a form. What is loose does not show the tense:
  /// *gave* for an imperfect.
  func clauses(for tags: Tags, after pronoun: String?) -> (exact: [[String]], loose: [[String]]) {
    var (exact, loose): ([[String]], [[String]]) = ([], [])
    for (gloss, tense, isPassive) in uses(of: tags) {
      func clauses(_ pattern: Pattern) -> [[String]] {
        gloss.predicate.clauses(in: pattern, after: pronoun, isPlural: tags.contains(.plural))
      }
      exact += Self.patterns(tense, tags[.mood], isPassive: isPassive).flatMap(clauses)
      guard tense == .imperfect, tags.contains(.indicative) else { continue }
      let past = clauses(Self.simplePast(isPassive))
      if gloss.predicate.isStative { exact += past } else { loose += past }
    }
    if tags.contains(.indicative), !tags.contains(.passive), let tense = tags[.tense] {
      exact += helpers[tense, default: []].map { [$0] }
    }
    return (exact, loose)
  }

  /// The glosses that serve a form, each with the tense and voice that English then has.
  private func uses(of tags: Tags) -> [(gloss: Gloss, tense: Tag, isPassive: Bool)] {
    guard let tense = tags[.tense] else { return [] }
    let isPassive = tags.contains(.passive)
    return glosses.compactMap { gloss in
      switch gloss.onlyIn {
      case .passive: isPassive ? (gloss, tense, false) : nil
      case .perfect: Self.resultOf[tense].map { (gloss, $0, isPassive) }
      default: (gloss, tense, isPassive)
      }
    }
  }

  /// The usual ones come first.
  private static func patterns(_ tense: Tag, _ mood: Tag?, isPassive: Bool) -> [Pattern] {
    let (have, be, `do`) = (Pattern.perfect, Pattern.progressive, Pattern.emphatic)
    let active: [Pattern] =
      switch (mood, tense) {
      case (.indicative, .present):
        [Pattern(.present), Pattern(.present, be), Pattern(.present, `do`)]
      case (.indicative, .imperfect):
        [
          Pattern(.past, be), Pattern(after: "used to"), Pattern(.past, ("keep", .ing)),
          Pattern(after: "began to"), Pattern(after: "would"),
        ]
      case (.indicative, .future): [Pattern(after: "will"), Pattern(after: "will", be)]
      case (.indicative, .perfect): [Pattern(.past), Pattern(.present, have), Pattern(.past, `do`)]
      case (.indicative, .pluperfect): [Pattern(.past, have)]
      case (.indicative, .futurePerfect): [Pattern(after: "will", have)]
      case (.infinitive, .present): [Pattern(after: "to")]
      case (.infinitive, .perfect): [Pattern(after: "to", have)]
      case (.imperative, .present): [Pattern(after: "")]
      case (.subjunctive, .present): modals.map { Pattern(after: $0) }
      case (.subjunctive, .perfect): modals.map { Pattern(after: $0, have) }
      default: []
      }
    return active.map { voiced($0, isPassive) }
  }

  private static func simplePast(_ isPassive: Bool) -> Pattern { voiced(Pattern(.past), isPassive) }

  private static func voiced(_ pattern: Pattern, _ isPassive: Bool) -> Pattern {
    var pattern = pattern
    if isPassive { pattern.helpers.append(Pattern.passive) }
    return pattern
  }

  /// For a form that is also spelt as a subjunctive, as *regam* is.
  private static let modals = ["may", "might", "would", "should"]
  private static let helpersOfGloss: [String: [Tag: [String]]] = [
    "be able": [.present: ["can"], .imperfect: ["could"], .perfect: ["could"]],
    "be unable": [.present: ["cannot"], .imperfect: ["could not"], .perfect: ["could not"]],
    "ought": [.present: ["ought", "must", "should"], .perfect: ["ought to have", "should have"]],
    "prefer": [.present: ["would rather"]],
    "be accustomed": [.imperfect: ["used to"], .perfect: ["used to"]],
  ]
  /// *Nōvī*, I have learnt, means that I know.
  private static let resultOf: [Tag: Tag] = [
    .perfect: .present, .pluperfect: .imperfect, .futurePerfect: .future,
  ]
}
