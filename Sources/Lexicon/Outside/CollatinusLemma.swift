import Latin

/// A line of Collatinus's list of lemmas, as an entry: `key=spellings|model|stem|stem|remarks|count`.
struct CollatinusLemma {
  /// What its gloss is filed under. A digit tells homographs apart.
  let key: String
  let latin: String
  let partOfSpeech: PartOfSpeech?
  let commonness: Double

  init?(_ line: String) {
    let fields = Self.plain(line).split(separator: "|", omittingEmptySubsequences: false)
    guard fields.count > 4, let written = fields[0].split(separator: "=").first else { return nil }
    let headword = String(written.filter { !$0.isNumber })
    let stems = fields[2...3].map { $0.split(separator: ",").filter { $0 != "-" } }
    key = Self.key(of: String(written))
    let count = Double(fields.dropFirst(5).first.flatMap { Int($0.filter(\.isNumber)) } ?? 1)
    commonness = min(1, count / Self.countOfCommonWord)
    (latin, partOfSpeech) = Self.entry(
      headword, model: fields[1], stems: stems, remarks: fields[4])
  }

  /// The headword and the stems of a line, by which its forms can be told.
  static func stems(in line: String) -> String {
    let fields = line.utf8.split(separator: UInt8(ascii: "|"), omittingEmptySubsequences: false)
    guard fields.count > 4 else { return "" }
    let words = [fields[0], fields[2], fields[3]].map { String(Substring($0)) }
    return withLatinY(words.joined(separator: " "))
  }

  static func key(of written: String) -> String {
    (written.first?.isUppercase == true ? "^" : "") + Spelling.folded(withLatinY(written))
  }

  /// Of the lemmas that the lexicon lacks, few were counted more often than this.
  private static let countOfCommonWord = 50.0

  private static func plain(_ line: String) -> String {
    String(Spelling.withoutDiacritics(withLatinY(line)).map { ["j": "i", "J": "I"][$0] ?? $0 })
  }

  /// A short y is written with a Cyrillic letter.
  private static func withLatinY(_ text: String) -> String {
    text.utf8.contains(0xD1) ? text.replacing("ў", with: "y") : text
  }

  private static func entry(
    _ headword: String, model: Substring, stems: [[Substring]], remarks: Substring
  ) -> (String, PartOfSpeech?) {
    func part(_ stems: [Substring], _ ending: String) -> [String] {
      stems.isEmpty ? [] : [stems.map { $0 + ending }.joined(separator: "/")]
    }
    if let (first, infinitive) = verbs[model] {
      let stem = headword.dropLast(first.count)
      let isDeponent = first.hasSuffix("r")
      let isRegular = first.count <= 2 && infinitive.hasPrefix("a")
      let perfect = part(stems[0].isEmpty && isRegular ? [stem + "av"] : stems[0], "i")
      let supines = stems[1].isEmpty && isRegular ? [stem + "at"] : stems[1]
      let rest = isDeponent ? part(supines, "us sum") : perfect + part(supines, "um")
      return (([headword, stem + infinitive] + rest).joined(separator: ", "), .verb)
    }
    if let genders = adjectives[model] {
      let stem = stems[0].first ?? headword.dropLast(headword.hasSuffix("r") ? 0 : 2)
      // The stem that is given for an adjective in -us is that of its comparative.
      let root = headword.hasSuffix("us") && genders.count == 2 ? headword.dropLast(2) : stem
      let endings = genders == ["e"] && !headword.hasSuffix("is") ? ["is"] : genders
      return (([headword] + endings.map { root + $0 }).joined(separator: ", "), .adjective)
    }
    let words = remarks.split { !$0.isLetter }
    if model.hasPrefix("adv") || words.first == "adv" { return (headword, .adverb) }
    guard let gender = words.first(where: { ["m", "f", "n"].contains($0) }),
      let ending = words.first
    else {
      return (headword, nil)
    }
    let genitive =
      model == "inv" || ending == gender
      ? "indecl."
      : ending.hasSuffix("is") ? stems[0].first.map { $0 + "is" } ?? "-\(ending)" : "-\(ending)"
    return ("\(headword), \(genitive), \(gender).", .noun)
  }

  /// The endings of the first person and of the infinitive, by the name of the model.
  private static let verbs: [Substring: (String, String)] = [
    "amo": ("o", "are"), "moneo": ("eo", "ere"), "lego": ("o", "ere"), "dico": ("o", "ere"),
    "capio": ("io", "ere"), "facio": ("io", "ere"), "audio": ("io", "ire"), "eo": ("eo", "ire"),
    "fero": ("o", "re"), "fio": ("io", "ieri"), "imitor": ("or", "ari"), "uereor": ("eor", "eri"),
    "sequor": ("or", "i"), "patior": ("ior", "i"), "potior": ("ior", "iri"),
  ]

  /// The endings of what an entry gives after the masculine.
  private static let adjectives: [Substring: [String]] = [
    "doctus": ["a", "um"], "aureus": ["a", "um"], "nonus": ["a", "um"], "miser": ["a", "um"],
    "pulcher": ["a", "um"], "fortis": ["e"], "acer": ["is", "e"], "infans": ["is"],
    "diues": ["is"], "felix": ["is"],
  ]
}
