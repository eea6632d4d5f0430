/// A word as it stands in a text, and the spellings under which a dictionary may have it.
package struct WrittenWord: Sendable {
  /// A folded spelling to look for, and the enclitic that was taken off to get it.
  package struct Candidate: Sendable {
    package let key: String
    let enclitic: Enclitic?
    let isRespelt: Bool
  }

  /// No Latin word is nearly so long, and the work grows with the length.
  private static let longestWord = 64

  package let text: String
  private let word: LatinWord
  /// The word as it is, and then without an enclitic; each also in its other spellings.
  package let candidates: [Candidate]

  package init(_ text: String) {
    let word = LatinWord(
      text.utf8.allSatisfy(\.isFoldedLetter) ? text : text.filter { !$0.isWhitespace })
    (self.text, self.word) = (text, word)
    guard (1...Self.longestWord).contains(word.key.utf8.count) else {
      candidates = []
      return
    }
    let wholes = [word.key, SpellingVariants.usualWord(for: word.key)].compactMap(\.self)
    // Capta est is not captae with -st.
    let split = wholes.flatMap(Enclitic.hosts).filter {
      $0.enclitic != .st || !text.hasSuffix(" est")
    }
    let hosts: [(key: String, enclitic: Enclitic?)] =
      wholes.map { ($0, nil) } + split.map { ($0.key, $0.enclitic) }
    candidates = hosts.flatMap { host, enclitic in
      SpellingVariants.usual(for: host).map {
        Candidate(key: $0, enclitic: enclitic, isRespelt: !word.key.hasPrefix($0))
      }
    }
  }

  /// How this word can be read as a form of that paradigm, if it can.
  package func analysis(in paradigm: Paradigm, of partOfSpeech: PartOfSpeech? = nil) -> Analysis? {
    candidates.lazy.compactMap {
      analysis(as: $0, forms: paradigm.forms(matching: $0.key), of: partOfSpeech)
    }.first
  }

  /// Reads this word as those forms of one word that are spelt as the candidate.
  package func analysis(as candidate: Candidate, forms: [Form], of partOfSpeech: PartOfSpeech?)
    -> Analysis?
  {
    guard candidate.enclitic?.attaches(to: partOfSpeech, candidate.key) != false else { return nil }
    let forms = candidate.enclitic == .cum ? forms.filter { $0.tags.contains(.ablative) } : forms
    guard !forms.isEmpty else { return nil }
    guard word.hasMacron, !candidate.isRespelt else {
      return Analysis(
        forms: forms, enclitic: candidate.enclitic, spelling: candidate.isRespelt ? .other : .own)
    }
    // The writer's macrons settle what they can: puellā is not the nominative.
    let host = word.prefix(candidate.key.count)
    let spelt = forms.map { LatinWord($0.text.filter { $0 != " " }) }
    let fitting = zip(forms, spelt).filter { host.couldBe($1) }
    // One who marks canō would have marked cānō.
    let isExact = fitting.contains { $1.couldBe(host) }
    return Analysis(
      forms: fitting.isEmpty ? forms : fitting.map(\.0), enclitic: candidate.enclitic,
      spelling: isExact ? .own : fitting.isEmpty ? .wrongLength : .other)
  }

  /// Whether the spelling is this word's own, but for an enclitic or an assimilated prefix.
  package func isSpelt(_ spelling: String) -> Bool {
    let key = Spelling.folded(spelling)
    return candidates.contains { $0.key == key }
  }
}
