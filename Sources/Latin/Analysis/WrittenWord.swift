/// A word as it stands in a text, and the spellings under which a dictionary may have it.
package struct WrittenWord: Sendable {
  /// A folded spelling to look for, and the enclitic that was taken off to get it.
  private struct Candidate {
    let key: String
    let enclitic: String?
    let isRespelt: Bool
  }

  private let word: LatinWord
  /// The word as it is, and then without an enclitic; each also with its prefix respelt.
  private let candidates: [Candidate]

  package init(_ text: some StringProtocol) {
    let word = LatinWord(String(text.filter { !$0.isWhitespace }))
    var hosts: [(word: LatinWord, enclitic: String?)] = [(word, nil)]
    for enclitic in ["que", "ne", "ve"] {
      if let host = word.removing(Spelling.folded(enclitic)) { hosts.append((host, enclitic)) }
    }
    // Est loses its vowel after a vowel or an m: factumst.
    if let host = word.removing("st"), host.count > 3, host.ends("a", "e", "i", "o", "m") {
      hosts.append((host, "st"))
    }
    self.word = word
    candidates = hosts.filter { (1...Self.longestWord).contains($0.word.key.utf8.count) }
      .flatMap { host, enclitic in
        Self.spellings(of: host.key).map {
          Candidate(key: $0, enclitic: enclitic, isRespelt: $0 != host.key)
        }
      }
  }

  /// Every beginning of every candidate: a word that has this form has one of them as a stem.
  package var possibleStems: Set<String> {
    var stems: Set<String> = []
    for candidate in candidates {
      for end in candidate.key.indices { stems.insert(String(candidate.key[...end])) }
    }
    return stems
  }

  /// How this word can be read as a form of that paradigm, if it can.
  package func analysis(in paradigm: Paradigm) -> Analysis? {
    for candidate in candidates {
      let forms = paradigm.forms(matching: candidate.key)
      guard !forms.isEmpty else { continue }
      // The writer's macrons settle what they can: puellā is not the nominative.
      let host = word.dropLast(candidate.enclitic?.count ?? 0)
      let fitting = host.hasMacron ? forms.filter { host.couldBe(LatinWord($0.text)) } : forms
      // One who marks canō would have marked cānō.
      let isExact = !host.hasMacron || fitting.contains { LatinWord($0.text).couldBe(host) }
      return Analysis(
        forms: fitting.isEmpty ? forms : fitting, enclitic: candidate.enclitic,
        isSpeltOtherwise: candidate.isRespelt || !isExact)
    }
    return nil
  }

  /// Whether the spelling is this word's own, but for an enclitic or an assimilated prefix.
  package func isSpelt(_ spelling: String) -> Bool {
    let key = Spelling.folded(spelling)
    return candidates.contains { $0.key == key }
  }

  private static func spellings(of key: String) -> [String] {
    var spellings = [key]
    for (one, other) in prefixes {
      if key.hasPrefix(one) { spellings.append(other + key.dropFirst(one.count)) }
      if key.hasPrefix(other) { spellings.append(one + key.dropFirst(other.count)) }
    }
    for (older, usual) in olderSpellings where key.has(older) {
      spellings.append(key.replacing(older, with: usual))
    }
    if let usual = olderWords[key] { spellings.append(usual) }
    return spellings
  }

  private static let longestWord = 64

  /// Prefixes as they are written before and after assimilation.
  private static let prefixes: [(String, String)] = [
    ("adc", "acc"), ("adf", "aff"), ("adg", "agg"), ("adl", "all"), ("adn", "ann"), ("adp", "app"),
    ("adq", "acq"), ("adr", "arr"), ("ads", "ass"), ("adt", "att"), ("adsp", "asp"),
    ("adsc", "asc"), ("adst", "ast"), ("adgn", "agn"), ("conl", "coll"), ("conm", "comm"),
    ("conp", "comp"), ("conb", "comb"), ("conr", "corr"), ("inl", "ill"), ("inm", "imm"),
    ("inp", "imp"), ("inb", "imb"), ("inr", "irr"), ("obc", "occ"), ("obf", "off"), ("obp", "opp"),
    ("obt", "opt"), ("subc", "succ"), ("subf", "suff"), ("subg", "sugg"), ("subm", "summ"),
    ("subp", "supp"), ("subr", "surr"), ("exsp", "exp"), ("exst", "ext"), ("exsu", "exu"),
    ("exsi", "exi"), ("exse", "exe"), ("exso", "exo"), ("exsa", "exa"), ("transd", "trad"),
    ("transi", "trai"), ("gnat", "nat"),
  ]

  /// Spellings that poets and older editions keep: *maxumus*, *volgus*, *perīclum*, *coelum*.
  private static let olderSpellings: [(String, String)] = [
    ("ssum", "ssim"), ("xum", "xim"), ("ptum", "ptim"), ("uol", "uul"), ("uort", "uert"),
    ("uors", "uers"), ("cunque", "cumque"), ("nq", "mq"), ("lube", "libe"), ("uom", "uum"),
    ("uont", "uunt"), ("icl", "icul"), ("ncl", "ncul"), ("ecl", "ecul"), ("coel", "cael"),
    ("quotid", "cotid"), ("postum", "positum"), ("posta", "posita"),
  ]
  private static let olderWords = [
    "haut": "haud", "aput": "apud", "set": "sed", "quom": "cum", "quum": "cum", "nil": "nihil",
    "michi": "mihi", "nichil": "nihil", "olli": "illi", "ollis": "illis",
  ]
}

extension String {
  /// Compares bytes, which for folded text is enough and is several times faster.
  fileprivate func has(_ part: String) -> Bool {
    utf8.indices.contains { utf8[$0...].starts(with: part.utf8) }
  }
}
