import Latin

/// What Whitaker's Words prints for one word: runs of parses, each followed by its entry and the
/// entry's meanings.
///
///     reg.em               N      3 1 ACC S M
///     rex, regis  N (3rd) M   [XLXAX]
///     king;
struct WhitakersAnswer {
  /// One entry, with the parses that stood above it.
  private struct Article {
    var parses: [WhitakersParse]
    let heading: WhitakersHeading
    /// What the program took off the end of the word: *que*, or the *dem* of *eiusdem*.
    let tackon: String
    var meanings: [String] = []
  }

  private let word: String
  private var articles: [Article] = []

  init(to word: String, _ lines: some Sequence<Substring>) {
    self.word = word
    let written = WrittenWord(word)
    var parses: [WhitakersParse] = []
    var (isUnderEntry, isContracted, isUnderSuffix, isAffixMeaning) = (false, false, false, false)
    var tackons: [String] = []
    var sharing = 0..<0
    for line in lines {
      let fields = line.split(separator: " ")
      // From here on the program is guessing that two words were run together.
      if fields.count == 2, fields[1] == "words" { break }
      defer { isAffixMeaning = fields.count == 2 && Self.affixes.contains(fields[1]) }
      if fields.count == 2, Self.affixes.contains(fields[1]) {
        if fields[1] == "TACKON" { tackons.append(String(fields[0])) }
        isUnderSuffix = fields[1] == "SUFFIX"
        (parses, sharing) = ([], 0..<0)
      } else if fields.first == "Syncope" {
        (isContracted, sharing) = (true, 0..<0)
      } else if let parse = WhitakersParse(fields) {
        if isUnderEntry { (parses, isUnderEntry) = ([], false) }
        let isSpelt =
          written.isSpelt(parse.spelling) || tackons.contains { parse.spelling + $0 == word }
        // Of the words that it coins with a suffix, only the degrees of an adjective are safe.
        let isGuess = isUnderSuffix && parse.forms.allSatisfy { $0.tags[.degree] == nil }
        if !parse.isLate, !isGuess, isContracted || isSpelt { parses.append(parse) }
      } else if let heading = WhitakersHeading(line) {
        isUnderEntry = true
        let tackon = tackons.first { parses.first?.spelling == String(word.dropLast($0.count)) }
        // Several entries may share the meanings that follow the last of them.
        let isShared = articles.last?.meanings.isEmpty == true && !sharing.isEmpty
        sharing = (isShared ? sharing.lowerBound : articles.count)..<articles.count + 1
        articles.append(Article(parses: parses, heading: heading, tackon: tackon ?? ""))
      } else if let last = sharing.last, !isAffixMeaning, line != "*" {
        // Some of an entry's parses may stand between it and its meanings.
        if !isUnderEntry { articles[last].parses += parses }
        isUnderEntry = true
        for index in sharing { articles[index].meanings.append(Self.meaning(line)) }
      }
    }
  }

  /// The readings that are neither late nor guessed, the commonest first.
  var definitions: [Definition] {
    var seen: Set<String> = []
    return articles.compactMap(definition).sorted { $0.likelihood > $1.likelihood }
      .filter { seen.insert($0.latin).inserted }
  }

  private func definition(_ article: Article) -> Definition? {
    // Entries that are spelt alike stand under the heading of the first, a line each, so the age
    // in the heading holds only for the first line.
    let lines = article.meanings.dropFirst(article.heading.isLate ? 1 : 0).filter { !$0.isEmpty }
    guard let parse = article.parses.first, let first = lines.first else { return nil }
    let further = lines.dropFirst().prefix(Self.furtherSenses).map { $0.prefix { $0 != ";" } }
    let meaning = ([first] + further.map(String.init).filter { !first.contains($0) })
    let enclitic = Enclitic(rawValue: article.tackon)
    let suffix = enclitic == nil ? article.tackon : ""
    var seen: Set<Tags> = []
    let forms = article.parses.flatMap(\.forms).filter { seen.insert($0.tags).inserted }.map {
      Form(stem: $0.stem, ending: $0.ending + suffix, tags: $0.tags, isRare: $0.isRare)
    }
    guard !forms.isEmpty else { return nil }
    return Definition(
      latin: article.heading.entry(for: parse, tackon: article.tackon),
      meaning: meaning.joined(separator: "; "), partOfSpeech: parse.partOfSpeech,
      commonness: article.heading.commonness, analysis: Analysis(forms: forms, enclitic: enclitic))
  }

  private static let affixes: Set<Substring> = ["PREFIX", "SUFFIX", "TACKON"]
  /// How many more lines lend their first sense; a card has no room for all.
  private static let furtherSenses = 2

  /// The line without its examples and the author's working notes, or for a numeral just the figure.
  private static func meaning(_ line: Substring) -> String {
    var text = ""
    var rest = line
    while let open = rest.firstIndex(where: "[(".contains) {
      let close = rest[open...].firstIndex(of: rest[open] == "[" ? "]" : ")")
      let aside = rest[open..<(close.map(rest.index(after:)) ?? rest.endIndex)]
      let isNote = aside.first == "[" || aside.hasPrefix("(w/-") || aside.contains("kludge")
      text += rest[..<open] + (isNote ? "" : aside)
      rest = rest[aside.endIndex...]
    }
    let senses = (text + rest).split(separator: ";").map {
      $0.split { $0 == " " || $0 == "|" }.joined(separator: " ")
    }
    let joined = senses.filter { !$0.isEmpty }.joined(separator: "; ")
    guard joined.first?.isNumber == true, let dash = joined.firstRange(of: " - ") else {
      return joined
    }
    return String(joined[..<dash.lowerBound])
  }
}
