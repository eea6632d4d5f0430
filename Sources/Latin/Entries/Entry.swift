/// A dictionary entry as a textbook writes it, and what can be known of the word's grammar.
package struct Entry: Sendable {
  /// The part of a word's forms to which a list's entry keeps.
  enum Restriction {
    case plural, impersonal

    func excludes(_ tags: Tags) -> Bool {
      switch self {
      case .plural: tags.contains(.singular)
      case .impersonal:
        !Tags([.third, .singular]).isSubset(of: tags) && !tags.contains(.infinitive)
          || !tags.isDisjoint(with: [.passive, .imperative])
      }
    }
  }

  package private(set) var text: String
  /// The part of speech that was given, or that is evident from the entry.
  package private(set) var partOfSpeech: PartOfSpeech?
  /// What the entry gives after the headword, in order.
  package private(set) var principalParts: [PrincipalPart]
  /// The folded headword, and for a verb its first person even if the entry starts with the
  /// infinitive: what the entries for one word have in common from list to list.
  package private(set) var lemmaKey = ""

  private(set) var lexeme: (any Lexeme)?
  let genders: [Tag]
  /// The spellings of a word that has no paradigm: *ā*, *ab* and *abs*.
  let variants: [LatinWord]
  /// A known word's entry, for which this one may be a slip.
  package private(set) var namesake: String?
  private var usage: Usage?
  private var respelling: Respelling?
  private var restriction: Restriction?
  private var problem: InflectionError.Reason
  private var headwordEnd: String.Index

  /// Reads any text by the rules alone; what is not understood merely has no forms.
  package init(_ text: String, partOfSpeech: PartOfSpeech? = nil) {
    let words = EntryText(partOfSpeech == .phrase ? "" : text)
    let reader = EntryReader(text: words, stated: partOfSpeech ?? words.partOfSpeech)
    let reading = reader.read()
    self.text = text
    self.partOfSpeech = reader.stated ?? reading.partOfSpeech
    principalParts = reading.parts
    lexeme = reading.lexeme
    genders = words.genders
    problem = reading.problem
    if let length = reading.headwordLength, length <= words.items.count {
      headwordEnd = words.items[length - 1].end
    } else {
      headwordEnd = words.isSentence ? text.endIndex : words.firstBreak ?? text.endIndex
    }
    variants = lexeme == nil && reading.headwordLength == 1 ? reader.variants : []
    if let verb = lexeme as? Verb, !verb.isImpersonal {
      lemmaKey = verb.firstPerson.key
    } else {
      let key = variants.first?.key ?? Spelling.folded(headword)
      lemmaKey = lexeme == nil ? key : key.filter { $0 != "-" }
    }
  }

  /// An entry of the lexicon, which says all that its table needs.
  package init(_ text: String, partOfSpeech: PartOfSpeech, usage: Usage) {
    self.init(text, partOfSpeech: partOfSpeech)
    self.usage = usage
    lexeme = lexeme?.following(usage)
    if partOfSpeech == .adverb, usage.isCompared {
      lexeme = Adverb(spellings: variants, usage: usage)
    }
    if problem == .missingParts { problem = .uninflected }
  }

  /// A verb of the lexicon behind words that do not change.
  package init(phrase text: String, words: String, verb: Entry) {
    self.init(text)
    partOfSpeech = .phrase
    lexeme = VerbPhrase(words: words, verb: verb)
  }

  /// The word by which the entry is known: *dūcō*, *rēs pūblica*, or a whole phrase.
  package var headword: String {
    var head = text[..<headwordEnd].drop(while: \.isWhitespace)
    while head.last?.isWhitespace == true { head.removeLast() }
    return String(head)
  }

  /// The text after the headword, as written.
  package var remainder: String {
    String(text[headwordEnd...].drop { $0.isWhitespace || ",;:!?".contains($0) })
  }

  /// The declension or conjugation: "3rd conjugation, deponent".
  package var inflectionClass: String? { lexeme?.inflectionClass }

  package var isInflected: Bool { lexeme != nil || usage?.cells.isEmpty == false }

  /// The part of speech, with the declension or conjugation.
  package var grammar: [String] { [partOfSpeech?.rawValue, inflectionClass].compactMap(\.self) }

  /// Whether the entry shows how the word inflects, or that it does not.
  package var isSettled: Bool { isInflected || problem == .uninflected }

  /// Whether the text is the headword, perhaps with macrons left out.
  package func hasHeadword(_ text: String) -> Bool {
    let (typed, own) = (LatinWord(text), LatinWord(headword))
    return typed.couldBe(own) || (typed.key == lemmaKey && (typed.key != own.key || !own.hasMacron))
  }

  /// The forms that a grammar would print.
  package func forms() throws(InflectionError) -> [Form] {
    guard isInflected else { throw InflectionError(entry: text, reason: problem) }
    return ownParadigm.forms.filter { !$0.isRare }
  }

  /// What the rules give for the cells of a common noun that are not in use: *aurōrum*.
  package var unusedForms: [Form] {
    guard var noun = lexeme as? Noun, usage != nil, !noun.nominative.isCapitalized else {
      return []
    }
    noun.usage = nil
    var regular = noun.paradigm
    regular.marksLength = true
    if let respelling { regular.respell(respelling) }
    let used = Set(ownParadigm.forms.filter { !$0.isRare }.map(\.tags))
    return regular.forms { !used.contains($0) }.filter { !$0.isRare }
  }

  /// The stems and endings by which the word is recognised in a text, in all its spellings.
  package var paradigm: Paradigm { withOtherSpellings(ownParadigm) }

  func withOtherSpellings(_ own: Paradigm) -> Paradigm {
    otherSpellings.reduce(into: own) { $0.add($1.ownParadigm, isRare: true) }
  }

  /// The entries of the word's other spellings and by-forms: *epistola* beside *epistula*.
  package var otherSpellings: [Entry] {
    guard let usage, let partOfSpeech else { return [] }
    return usage.variants.map { Entry($0, partOfSpeech: partOfSpeech, usage: usage.ofVariant) }
  }

  /// This word's grammar under the text that a list gives for it.
  func cited(
    as text: String, headwordEnd: String.Index, parts: [PrincipalPart], respelling: Respelling?,
    partOfSpeech: PartOfSpeech?, restriction: Restriction?
  ) -> Entry {
    var entry = self
    (entry.text, entry.headwordEnd, entry.principalParts) = (text, headwordEnd, parts)
    (entry.respelling, entry.restriction) = (respelling, restriction)
    entry.partOfSpeech = partOfSpeech ?? self.partOfSpeech
    return entry
  }

  /// The entry beside a known one that has its headword and other parts. If it has that one's meaning
  /// too, its parts are probably wrong, and it loses the forms that they would give.
  package func doubted(for known: String, isMeant: Bool) -> Entry {
    var entry = self
    entry.namesake = known
    if isMeant { (entry.lexeme, entry.problem) = (nil, .doubtfulParts) }
    return entry
  }

  /// Whether it stands for only the plural of its word, or only the impersonal use.
  package var isRestricted: Bool { restriction != nil }

  /// The forms in the entry's own spelling.
  var ownParadigm: Paradigm {
    var paradigm = lexeme?.paradigm ?? uninflectedParadigm
    if usage != nil { paradigm.marksLength = true }
    for cell in usage?.cells ?? [] { cell.apply(to: &paradigm) }
    if let restriction { paradigm.hide(where: restriction.excludes) }
    if let respelling { paradigm.respell(respelling) }
    return paradigm
  }

  /// A word that cannot be inflected is still recognised as it stands.
  private var uninflectedParadigm: Paradigm {
    if partOfSpeech == .adverb { return Adverb(spellings: variants).paradigm }
    var paradigm = Paradigm()
    for variant in variants { paradigm.add(variant, .unchanged, isRare: isInflected) }
    // Some editions print an enclitic apart from its word.
    if variants.isEmpty, text.hasPrefix("-") {
      paradigm.add(LatinWord(text.dropFirst().prefix(while: \.isLetter)), .unchanged, isRare: true)
    }
    return paradigm
  }
}
