/// The spellings of one word that differ by rule from edition to edition. All are folded.
package enum SpellingVariants {
  /// The spelling itself, and then those under which a dictionary may have it.
  static func usual(for key: String) -> [String] {
    withPrefixes(of: key) + older.compactMap { replacing($0.older, with: $0.usual, in: key) }
  }

  /// A dictionary's spelling, and then those that a list may have for it.
  package static func written(for key: String) -> [String] {
    withPrefixes(of: key) + older.compactMap { replacing($0.usual, with: $0.older, in: key) }
  }

  /// A verb with its prefix assimilated if it was not, and the other way round: *adferō*, *afferō*.
  package static func otherAssimilations(of word: String) -> [String] {
    let key = Spelling.folded(word)
    return (assimilations + assimilations.map { ($1, $0) }).filter { key.hasPrefix($0.0) }
      .map { $1 + word.dropFirst($0.count) }
  }

  /// The usual spelling of a small word that no rule reaches.
  static func usualWord(for key: String) -> String? { olderWords[key] }

  private static func withPrefixes(of key: String) -> [String] {
    let pairs = key.utf8.first.flatMap { prefixesByInitial[$0] } ?? []
    return [key]
      + pairs.compactMap { one, other in
        key.utf8.starts(with: one.utf8) ? other + key.dropFirst(one.utf8.count) : nil
      }
  }

  /// Compares bytes, which for folded text is enough and is several times faster.
  private static func replacing(_ part: String, with other: String, in key: String) -> String? {
    let (letters, wanted) = (key.utf8.span, part.utf8.span)
    var start = 0
    while start + wanted.count <= letters.count {
      var length = 0
      while length < wanted.count, letters[start + length] == wanted[length] { length += 1 }
      if length == wanted.count { return key.replacing(part, with: other) }
      start += 1
    }
    return nil
  }

  private static let prefixesByInitial = Dictionary(
    grouping: prefixes + prefixes.map { ($1, $0) }, by: { $0.0.utf8.first })

  /// Prefixes as they are written before and after assimilation.
  private static let assimilations: [(String, String)] = [
    ("adc", "acc"), ("adf", "aff"), ("adg", "agg"), ("adl", "all"), ("adn", "ann"), ("adp", "app"),
    ("adq", "acq"), ("adr", "arr"), ("ads", "ass"), ("adt", "att"), ("adsp", "asp"),
    ("adsc", "asc"), ("adst", "ast"), ("adgn", "agn"), ("conl", "coll"), ("conm", "comm"),
    ("conp", "comp"), ("conb", "comb"), ("conr", "corr"), ("inl", "ill"), ("inm", "imm"),
    ("inp", "imp"), ("inb", "imb"), ("inr", "irr"), ("obc", "occ"), ("obf", "off"), ("obp", "opp"),
    ("subc", "succ"), ("subf", "suff"), ("subg", "sugg"), ("subm", "summ"),
    ("subp", "supp"), ("subr", "surr"),
  ]

  /// Those, and the prefixes that editions spell as they sound.
  private static let prefixes: [(String, String)] =
    assimilations + [
      ("obt", "opt"), ("exsp", "exp"), ("exst", "ext"), ("exsu", "exu"),
      ("exsi", "exi"), ("exse", "exe"), ("exso", "exo"), ("exsa", "exa"), ("transd", "trad"),
      ("transi", "trai"), ("gnat", "nat"), ("abs", "aps"), ("obs", "ops"), ("exsc", "exc"),
      ("exsq", "exq"), ("ecf", "eff"), ("transs", "trans"), ("transn", "tran"),
    ]

  /// What poets and older editions keep: *maxumus*, *volgus*, *perīclum*, *coelum*, *sequūtus*.
  private static let older: [(older: String, usual: String)] = [
    ("ensim", "esim"), ("ssum", "ssim"), ("xum", "xim"), ("ptum", "ptim"), ("rrum", "rrim"),
    ("uol", "uul"),
    ("uort", "uert"), ("uors", "uers"), ("nq", "mq"), ("lube", "libe"), ("lubi", "libi"),
    ("uom", "uum"), ("uont", "uunt"), ("icl", "icul"), ("ncl", "ncul"), ("ecl", "ecul"),
    ("acl", "acul"), ("coel", "cael"), ("postum", "positum"), ("posta", "posita"),
    ("quut", "cut"), ("cunt", "quunt"), ("iic", "ic"), ("quoi", "cui"), ("y", "i"),
    ("emt", "empt"), ("umt", "umpt"), ("ums", "umps"),
  ]

  private static let olderWords = [
    "haut": "haud", "aput": "apud", "set": "sed", "quom": "cum", "quum": "cum", "nil": "nihil",
    "michi": "mihi", "nichil": "nihil", "olli": "illi", "ollis": "illis", "uiden": "uidesne",
    "audin": "audisne", "scin": "scisne", "ain": "aisne", "uin": "uisne", "satin": "satisne",
    "tun": "tune", "egon": "egone", "itan": "itane", "hicine": "hicne", "sicine": "sicne",
  ]
}
