import Latin
import Study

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
    let enclitic: Enclitic?
    var meaning: String?
  }

  private let word: String
  private var articles: [Article] = []

  init(to word: String, _ lines: some Sequence<Substring>) {
    self.word = word
    let written = WrittenWord(word)
    var parses: [WhitakersParse] = []
    var isUnderEntry = false
    var isContracted = false
    for line in lines {
      let fields = line.split(separator: " ")
      // From here on the program is guessing, from a prefix, a suffix or two words run together.
      if fields.dropFirst().first.map(Self.guesses.contains) == true, fields.count == 2 { break }
      isContracted = isContracted || fields.first == "Syncope"
      if let parse = WhitakersParse(fields) {
        if isUnderEntry { (parses, isUnderEntry) = ([], false) }
        if !parse.isLate, isContracted || written.isSpelt(parse.spelling) { parses.append(parse) }
      } else if let heading = WhitakersHeading(line) {
        isUnderEntry = true
        let enclitic = parses.first.flatMap { Self.enclitic(of: word, after: $0.spelling) }
        articles.append(Article(parses: parses, heading: heading, enclitic: enclitic))
      } else if let last = articles.indices.last, articles[last].meaning == nil, line != "*" {
        // Some of an entry's parses may stand between it and its meanings.
        if !isUnderEntry { articles[last].parses += parses }
        isUnderEntry = true
        // Several entries may share the meanings that follow the last of them.
        for index in articles.indices where articles[index].meaning == nil {
          articles[index].meaning = Self.meaning(line)
        }
      }
    }
  }

  /// The readings that are neither late nor guessed, the commonest first.
  var matches: [Match] {
    var seen: Set<Lemma.Identity> = []
    return articles.compactMap(match).sorted { $0.likelihood > $1.likelihood }
      .filter { seen.insert($0.lemma.id).inserted }
  }

  private func match(_ article: Article) -> Match? {
    guard let parse = article.parses.first, let meaning = article.meaning, !meaning.isEmpty,
      !article.heading.isLate
    else { return nil }
    let latin = article.heading.entry(for: parse)
    let lemma = Lemma(
      id: .dictionary(entry: Spelling.folded(latin)),
      wording: Wording(latin: latin, meaning: meaning, partOfSpeech: parse.partOfSpeech),
      entry: Entry(latin, partOfSpeech: parse.partOfSpeech), terms: [],
      frequency: article.heading.frequency)
    var seen: Set<Tags> = []
    let forms = article.parses.flatMap(\.forms).filter { seen.insert($0.tags).inserted }
    return Match(lemma: lemma, analysis: Analysis(forms: forms, enclitic: article.enclitic))
  }

  private static let guesses: Set<Substring> = ["PREFIX", "SUFFIX", "words"]

  private static func enclitic(of word: String, after spelling: String) -> Enclitic? {
    Enclitic(rawValue: String(word.dropFirst(spelling.count)))
  }

  /// The line without its examples in square brackets, or for a numeral just the figure.
  private static func meaning(_ line: Substring) -> String {
    var text = line.prefix { $0 != "[" }.drop { $0 == " " || $0 == "|" }
    if text.first?.isNumber == true, let dash = text.firstRange(of: " - ") {
      text = text[..<dash.lowerBound]
    }
    while let last = text.last, "; ".contains(last) { text.removeLast() }
    return String(text)
  }
}
