/// An adverb with its degrees, by which *saepius* leads to *saepe*.
struct Adverb: Lexeme {
  let spellings: [LatinWord]
  var usage: Usage?

  var partOfSpeech: PartOfSpeech { .adverb }
  var inflectionClass: String? { nil }

  /// Degrees that are not known to be in use are recognised and not shown.
  var paradigm: Paradigm {
    var paradigm = Paradigm()
    for spelling in spellings { paradigm.add(spelling, .unchanged) }
    let superlative = stem.map {
      $0 + ($0.text.hasSuffix("er") ? "rimē" : $0.ends("cil", "mil") ? "limē" : "issimē")
    }
    let degrees: [(Tag, Usage.Degree?, LatinWord?)] = [
      (.comparative, usage?.comparative, stem.map { $0 + "ius" }),
      (.superlative, usage?.superlative, superlative),
    ]
    for (tag, degree, regular) in degrees {
      for word in Usage.Degree.spellings(of: degree, regular: regular) {
        paradigm.add(word, .unchanged, [tag], isRare: degree == nil)
      }
    }
    return paradigm
  }

  private var stem: LatinWord? {
    guard let adverb = spellings.first, !adverb.ends("que") else { return nil }
    let isInO = adverb.ends("o") && usage?.isCompared == true
    let stem =
      adverb.ends("nter", "rter")
      ? adverb.dropLast(2) : isInO ? adverb.dropLast() : adverb.removing("iter", "e")
    return stem.flatMap { $0.count > 2 ? $0 : nil }
  }
}
