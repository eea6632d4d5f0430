/// A word as it stands in a text, and the spellings under which a dictionary may have it.
package struct WrittenWord: Sendable {
  /// A folded spelling to look for, and the enclitic that was taken off to get it.
  package struct Candidate: Hashable, Sendable {
    package let key: String
    package let enclitic: String?
  }

  /// Raised whenever the stems of a paradigm change, so that stored ones are made again.
  package static let inflectorVersion = 1

  /// The word as it is, and then without an enclitic; each also with its prefix respelt.
  package let candidates: [Candidate]

  package init(_ text: some StringProtocol) {
    let key = Spelling.folded(text).filter { !$0.isWhitespace }
    guard key.utf8.count <= Self.longestWord else {
      candidates = []
      return
    }
    var hosts = [Candidate(key: key, enclitic: nil)]
    for enclitic in ["que", "ne", "ve"] {
      guard let host = Word(key).removing(Spelling.folded(enclitic)), host.count > 0 else {
        continue
      }
      hosts.append(Candidate(key: host.key, enclitic: enclitic))
    }
    candidates = hosts.flatMap { host in
      Self.spellings(of: host.key).map { Candidate(key: $0, enclitic: host.enclitic) }
    }
  }

  /// Every beginning of every candidate: a word that has this form has one of them as a stem.
  package var possibleStems: Set<String> {
    Set(
      candidates.flatMap { candidate in candidate.key.indices.map { String(candidate.key[...$0]) } }
    )
  }

  private static func spellings(of key: String) -> [String] {
    var spellings = [key]
    for (one, other) in prefixes {
      if key.hasPrefix(one) { spellings.append(other + key.dropFirst(one.count)) }
      if key.hasPrefix(other) { spellings.append(one + key.dropFirst(other.count)) }
    }
    for (older, usual) in olderSpellings where key.contains(older) {
      spellings.append(key.replacing(older, with: usual))
    }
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
    ("exsi", "exi"), ("exse", "exe"), ("exso", "exo"), ("transd", "trad"), ("transi", "trai"),
  ]

  /// Spellings that editions of older authors keep: *maxumus*, *volgus*, *quīcunque*.
  private static let olderSpellings: [(String, String)] = [
    ("ssum", "ssim"), ("xum", "xim"), ("ptum", "ptim"), ("uol", "uul"), ("uort", "uert"),
    ("uors", "uers"), ("cunque", "cumque"), ("nq", "mq"), ("lube", "libe"),
  ]
}
