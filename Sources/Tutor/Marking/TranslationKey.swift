import Latin

/// Marks the English of a verb's form. Person, number, tense and voice must all show in it.
struct TranslationKey {
  let translator: Translator

  /// Any reading of the form passes. Of several translations, each must be right.
  func mark(for typed: String, as form: Form) -> Mark {
    let readings = translator.forms.filter { $0.text == form.text }.map(\.tags)
    let kinds = Self.wordings(of: typed).flatMap { words in readings.map { kind(of: words, as: $0) }
    }
    let best = [Mark.Kind.right, .slip, .loose].first(where: kinds.contains) ?? .wrong
    return Mark(
      best, typed: typed, expected: best == .wrong ? nil : translator.english(of: form).first)
  }

  /// The form that the English does translate.
  func form(translatedBy typed: String) -> Form? {
    let wordings = Self.wordings(of: typed)
    return translator.forms.first { form in
      form.tags[.case] == nil && !form.tags.contains(.subjunctive)
        && wordings.contains { kind(of: $0, as: form.tags) == .right }
    }
  }

  private func kind(of words: [String], as tags: Tags) -> Mark.Kind {
    let allowed = Subject(tags)?.pronouns ?? []
    let needsSubject = !allowed.isEmpty && !tags.contains(.imperative)
    let numbers = words.compactMap { Self.numbers[$0] }
    guard numbers.allSatisfy(tags.contains) else { return .wrong }
    // *There are* has the verb of *they are*.
    var words = words
    if translator.meansExist, tags.contains(.third), words.first == "there" {
      words[0] = allowed[0]
    }
    var pronoun: String?
    var previous: [String] = []
    var kinds: [Mark.Kind] = []
    for part in words.filter({ Self.numbers[$0] == nil }).split(separator: "or") {
      let subjects = part.prefix(while: Self.pronouns.contains)
      guard subjects.allSatisfy(allowed.contains) else { return .wrong }
      pronoun = subjects.last ?? pronoun
      let clause = Array(part.dropFirst(subjects.count))
      if clause.isEmpty { continue }
      guard pronoun != nil || !needsSubject else { return .wrong }
      // In *were giving/granting* the second borrows from the first, and an object may be added.
      var tries = [clause, previous.dropLast(clause.count) + clause]
      if let last = clause.last,
        Self.objects.contains(last) || last == "to" && translator.takesInfinitive
      {
        tries.append(clause.dropLast())
      }
      kinds.append(kind(ofClause: tries, as: tags, after: pronoun))
      previous = clause
    }
    if kinds.isEmpty || kinds.contains(.wrong) { return .wrong }
    return kinds.contains(.slip) ? .slip : kinds.contains(.right) ? .right : .loose
  }

  private func kind(ofClause tries: [[String]], as tags: Tags, after pronoun: String?) -> Mark.Kind
  {
    let (exact, loose) = translator.clauses(for: tags, after: pronoun)
    let (typed, keys) = (Set(tries.map(Self.key)), Set(exact.map(Self.key)))
    if !typed.isDisjoint(with: keys) { return .right }
    if !typed.isDisjoint(with: loose.map(Self.key)) { return .loose }
    // One letter more, less or other is too often another tense: *gave*, *give*, *gives*, *given*.
    let letters = Array(Self.key(tries[0]))
    let isSwap = keys.contains {
      $0.sorted() == letters.sorted() && EditDistance.between(Array($0), letters) == 1
    }
    return isSwap ? .slip : .wrong
  }

  /// The clause without what British and American spelling differ in.
  private static func key(_ clause: [String]) -> String {
    let text = clause.joined().replacing("our", with: "or").replacing("z", with: "s")
    return text.replacing("ll", with: "l").replacing("pp", with: "p").filter(\.isLetter)
  }

  /// The plain words, with *or* between alternatives. There are two lists, as *'s* is *is* or *has*.
  private static func wordings(of typed: String) -> [[String]] {
    let spaced = typed.lowercased().replacing("’", with: "'").replacing("s/he", with: "he/she")
      .map { ",;/".contains($0) ? " or " : $0.isLetter || $0 == "'" ? String($0) : " " }
    let tokens = " \(spaced.joined()) ".replacing(" you all ", with: " y'all ").split(
      separator: " ")
    return ["is", "has"].map { s in
      tokens.map(String.init).flatMap { token -> [String] in
        if let words = spelledOut[token] { return words }
        for (short, long) in contractions + [("'s", s)] where token.hasSuffix(short) {
          return [String(token.dropLast(short.count)), long]
        }
        return [token]
      }
    }
  }

  private static let spelledOut = [
    "shall": ["will"], "won't": ["will", "not"], "y'all": ["you", "pl"], "yall": ["you", "pl"],
    "can't": ["cannot"], "cant": ["cannot"], "shan't": ["will", "not"], "dont": ["do", "not"],
    "doesnt": ["does", "not"], "didnt": ["did", "not"],
  ]
  private static let contractions = [
    ("n't", "not"), ("'ll", "will"), ("'ve", "have"), ("'re", "are"), ("'m", "am"), ("'d", "had"),
  ]
  private static let numbers: [String: Tag] = [
    "s": .singular, "sg": .singular, "singular": .singular, "p": .plural, "pl": .plural,
    "plural": .plural,
  ]
  private static let pronouns = Set(words: "i you he she it we they")
  private static let objects = Set(words: "it him her them someone something")
}
