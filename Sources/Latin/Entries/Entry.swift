/// A dictionary entry as a textbook writes it, and what can be known from it of the word's grammar.
package struct Entry: Sendable {
  package let text: String
  /// The part of speech that was given, or that is evident from the entry.
  package let partOfSpeech: PartOfSpeech?
  /// What the entry gives after the headword, in order.
  package let principalParts: [PrincipalPart]

  let lexeme: (any Lexeme)?
  private let reference: @Sendable (String) -> [String]
  private let problem: InflectionError.Reason
  private let headwordEnd: String.Index
  /// The spellings of a word that has no paradigm: *ā*, *ab* and *abs*.
  private let variants: [LatinWord]

  /// Reads any text; what is not understood merely has no forms.
  ///
  /// `reference` gives the bundled deck's entries for a folded headword. It is asked only when the
  /// entry leaves something open, and for the macrons of a table.
  package init(
    _ text: String, partOfSpeech: PartOfSpeech? = nil,
    reference: @escaping @Sendable (String) -> [String] = { _ in [] }
  ) {
    let isReadable = text.utf8.count <= Self.longestEntry && partOfSpeech != .phrase
    let words = EntryText(isReadable ? text : "")
    let reader = EntryReader(text: words, stated: partOfSpeech ?? words.partOfSpeech)
    let reading = reader.read { reference($0).map(Self.referenceEntry) }
    self.text = text
    self.reference = reference
    self.partOfSpeech = reader.stated ?? reading.partOfSpeech
    principalParts = reading.parts
    lexeme = reading.lexeme
    problem = reading.problem
    if let length = reading.headwordLength, length <= words.items.count {
      headwordEnd = words.items[length - 1].end
    } else {
      headwordEnd = words.isSentence ? text.endIndex : words.firstBreak ?? text.endIndex
    }
    variants = lexeme == nil && reading.headwordLength == 1 ? reader.variants : []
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

  package var isInflected: Bool { lexeme != nil }

  /// The part of speech, with the declension or conjugation.
  package var grammar: [String] { [partOfSpeech?.rawValue, inflectionClass].compactMap(\.self) }

  /// Whether the entry shows how the word inflects, or that it does not.
  package var isSettled: Bool { isInflected || problem == .uninflected }

  /// The folded headword, and for a verb its first person even if the entry starts with the
  /// infinitive: what the entries for one word have in common from list to list.
  package var lemmaKey: String {
    if let verb = lexeme as? Verb, !verb.isImpersonal { return verb.firstPerson.key }
    let key = variants.first?.key ?? Spelling.folded(headword)
    return isInflected ? key.filter { $0 != "-" } : key
  }

  /// Whether the text is the headword, perhaps with macrons left out.
  package func hasHeadword(_ text: String) -> Bool {
    let (typed, own) = (LatinWord(text), LatinWord(headword))
    return typed.couldBe(own) || (typed.key == lemmaKey && (typed.key != own.key || !own.hasMacron))
  }

  /// Whether nothing tells this entry from another that has the same `lemmaKey`.
  package func couldBeSameWord(as other: Entry) -> Bool {
    let (own, others) = (LatinWord(headword), LatinWord(other.headword))
    guard own.key != others.key || own.couldBe(others) || others.couldBe(own) else { return false }
    if isInflected, other.isInflected {
      return inflectionClass?.prefix(3) == other.inflectionClass?.prefix(3)
    }
    if isInflected || other.isInflected { return false }
    return partOfSpeech == nil || other.partOfSpeech == nil || partOfSpeech == other.partOfSpeech
  }

  /// The forms that a grammar would print. Macrons that the entry leaves out come from the bundled
  /// deck, if just one word there has all these forms.
  package func forms() throws(InflectionError) -> [Form] {
    guard let lexeme else { throw InflectionError(entry: text, reason: problem) }
    let paradigm = lexeme.paradigm
    let forms = paradigm.forms.filter { !$0.isRare }
    let namesakes = Self.toldApartByLength.contains(LatinWord(lemmaKey)) ? [] : reference(lemmaKey)
    guard !namesakes.contains(text) else { return forms }
    let marked = Set(
      namesakes.compactMap { VowelLengths(of: Self.referenceEntry($0).paradigm).marking(forms) })
    guard marked.count == 1, let marked = marked.first else { return forms }
    let hasMarks = text.contains(where: Spelling.isLong)
    let isAsIntended =
      paradigm.marksLength && VowelLengths.differByConvention(forms, marked, hasMarks: hasMarks)
    return isAsIntended ? forms : marked
  }

  /// The stems and endings by which the word is recognised in a text. A word that cannot be
  /// inflected is still recognised as it stands.
  package var paradigm: Paradigm {
    if let lexeme { return lexeme.paradigm }
    var paradigm = Paradigm()
    for variant in variants { paradigm.add(variant, Self.unchanged) }
    if partOfSpeech == .adverb, let adverb = variants.first {
      paradigm.add(Adverb.degrees(of: adverb), isRare: true)
    }
    // Some editions print an enclitic apart from its word.
    if variants.isEmpty, headword.hasPrefix("-") {
      paradigm.add(LatinWord(headword.dropFirst()), Self.unchanged, isRare: true)
    }
    return paradigm
  }

  /// The bundled deck gives every noun its gender, so *fēlīx, fēlīcis* there is an adjective.
  private static func referenceEntry(_ text: String) -> Entry {
    let entry = Entry(text)
    let lacksGender = entry.partOfSpeech == .noun && entry.principalParts.last?.isGender != true
    return lacksGender ? Entry(text, partOfSpeech: .adjective) : entry
  }

  /// Words with a twin outside the deck that only a macron tells from them: *mālum*, *lēvis*.
  private static let toldApartByLength: WordSet = "malum levis populus concidō incidō"
  private static let unchanged = Endings.cell("_", [])
  /// Anything longer is a sentence.
  private static let longestEntry = 240
}
