/// An English gloss of a verb, such as *give up* or *not want*, that can be put in any tense.
struct Predicate {
  /// How a tense is built: its first word, and the helping verbs that follow.
  struct Pattern {
    enum Opening {
      case finite(EnglishVerb.Shape)
      /// Words that never change and take the bare verb: *will*, *used to*, or none.
      case fixed([String])
    }

    /// A helping verb, and the shape that it gives to the next.
    typealias Helper = (verb: String, next: EnglishVerb.Shape)

    static let perfect: Helper = ("have", .participle)
    static let progressive: Helper = ("be", .ing)
    static let passive: Helper = ("be", .participle)
    static let emphatic: Helper = ("do", .base)

    let opening: Opening
    var helpers: [Helper]

    init(_ shape: EnglishVerb.Shape, _ helpers: Helper...) {
      (opening, self.helpers) = (.finite(shape), helpers)
    }

    init(after words: String, _ helpers: Helper...) {
      (opening, self.helpers) = (.fixed(words.split(separator: " ").map(String.init)), helpers)
    }
  }

  private let head: String
  private let rest: [String]
  private let isNegative: Bool

  /// Nil for a gloss that does not begin with a verb that has all its forms.
  init?(_ gloss: String) {
    var words = gloss.split(separator: " ").map(String.init)[...]
    isNegative = words.first == "not"
    if isNegative { words.removeFirst() }
    guard let head = words.first, head.allSatisfy({ $0.isLowercase || $0 == "-" }),
      !Self.noVerbs.contains(head), !head.hasSuffix("ly") || Self.verbsInLy.contains(head)
    else { return nil }
    self.head = head
    rest = Array(words.dropFirst())
  }

  /// False where two verbs are spelt so, as *lie*: either may be typed, and neither is shown.
  var isSure: Bool { !rest.isEmpty || !Self.namesakes.contains(head) }
  /// Whether English says *knew* and not *was knowing*.
  var isStative: Bool { Self.states.contains(head) }
  /// *Give up* has one, and *celebrate a triumph* has its object already.
  var hasPassive: Bool {
    !isNegative && !Self.intransitives.contains(head)
      && rest.allSatisfy { Self.particles.contains($0) || $0.hasSuffix("ly") }
  }
  /// False for *be a slave*.
  var hasPlural: Bool { head != "be" || !["a", "an"].contains(rest.first) }
  var isReflexive: Bool { rest.contains { $0 == "oneself" || $0 == "one's" } }
  var takesCommand: Bool {
    !isNegative && !isReflexive && !isEvent && !Self.unbidden.contains(head)
  }
  /// Whether only things do it.
  var isEvent: Bool { Self.events.contains(head) }
  /// Whether it is done to people, so that *I* and *you* make sense in its passive.
  var takesPerson: Bool { Self.doneToPeople.contains(head) }

  /// The words that follow the pronoun, in each of their spellings.
  func clauses(in pattern: Pattern, after pronoun: String?, isPlural: Bool) -> [[String]] {
    var helpers = pattern.helpers
    var words: [String] = []
    var shape = EnglishVerb.Shape.base
    switch pattern.opening {
    case .fixed(let opening): words = opening
    case .finite(let finite): shape = finite
    }
    if isNegative, words.isEmpty, helpers.isEmpty, head != "be" { helpers = [Pattern.emphatic] }
    for helper in helpers {
      words += EnglishVerb(base: helper.verb).spellings(shape, after: pronoun).prefix(1)
      shape = helper.next
    }
    let verbs =
      [EnglishVerb(base: head)] + (isSure ? [] : [EnglishVerb(base: head, heedsIrregulars: false)])
    return verbs.flatMap { $0.spellings(shape, after: pronoun) }.map { verb in
      var clause = words + [verb] + rest.map { Self.word($0, of: pronoun, isPlural: isPlural) }
      if isNegative { clause.insert("not", at: clause[0] == "to" ? 0 : 1) }
      return clause
    }
  }

  /// *Oneself* and *one's* agree with the subject.
  private static func word(_ word: String, of pronoun: String?, isPlural: Bool) -> String {
    guard let (own, stem) = pronoun.flatMap({ possessives[$0] }) else { return word }
    return word == "one's" ? own : word == "oneself" ? stem + (isPlural ? "selves" : "self") : word
  }

  private static let possessives = [
    "i": ("my", "my"), "you": ("your", "your"), "he": ("his", "him"), "she": ("her", "her"),
    "it": ("its", "it"), "we": ("our", "our"), "they": ("their", "them"),
  ]
  private static let noVerbs = Set(
    words:
      "it one there can cannot could may might must ought shall should will would beware began often almost always evening"
  )
  private static let verbsInLy = Set(
    words: "ally apply comply dally fly imply multiply ply rally rely reply sally sully supply")
  private static let particles = Set(
    words: """
      about across after against ahead apart around aside at away back behind down for forth \
      forward from in into of off on out over round through to together towards under up upon with
      """)
  private static let namesakes = Set(words: "lie ring cleave")
  private static let states = Set(
    words: """
      be have know want wish believe understand owe own possess lack need prefer hate like love \
      seem belong consist contain deserve exist suffice cost matter mean remember dare fear desire \
      please despise
      """)
  private static let intransitives = Set(
    words: """
      be become come go get arrive depart die fall happen have lie live remain rise run sit sleep \
      stand stay flow flee fly travel appear seem exist hope laugh weep rejoice hurry hasten \
      retreat proceed lack dwell walk wander sail swim complain escape agree disagree doubt hesitate \
      wait smile cry shout grieve sound rush
      """)
  private static let events = Set(words: "happen befall occur")
  private static let unbidden = Set(words: "owe please have lack")
  private static let doneToPeople = Set(
    words: """
      accuse advise ask attack betray bind blame call capture carry catch choose compel condemn \
      conquer deceive defeat defend drag drive expect feed find force free frighten greet guard \
      hear help hinder hold hurt invite judge kill lead leave love move order praise prepare \
      protect punish receive rescue rule save see seek seize send summon surround take teach \
      terrify touch trust wake warn watch wound
      """)
}
