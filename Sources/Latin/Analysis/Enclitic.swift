/// A word or particle that is written onto the end of another.
package enum Enclitic: String, Sendable {
  case que, ne, ve
  /// *Est*, which loses its vowel after a vowel or an *m*: *factumst*.
  case st
  case ce, met, pte, cum
  /// A form of *ipse*: *sēipsum*.
  case ipse

  /// What it adds, in words.
  package var meaning: String {
    switch self {
    case .que: "and"
    case .ne: "asks a question"
    case .ve: "or"
    case .st: "est"
    case .ce, .met, .pte: "adds emphasis"
    case .cum: "with"
    case .ipse: "self"
    }
  }

  /// Whether a word of that kind can carry it. The possessives count as adjectives.
  func attaches(to partOfSpeech: PartOfSpeech?, _ key: String) -> Bool {
    switch self {
    case .que, .ne, .ve, .st: true
    case .ce, .cum, .ipse: partOfSpeech == .pronoun
    case .met, .pte:
      partOfSpeech == .pronoun || ["me", "tu", "su", "nostr"].contains(where: key.hasPrefix)
    }
  }

  /// Each way of taking enclitics off a folded word. Only the outermost is named.
  static func hosts(in key: String) -> [(key: String, enclitic: Enclitic)] {
    guard let last = key.utf8.last, let endings = endingsByLastLetter[last] else { return [] }
    return endings.flatMap { ending, enclitic -> [(String, Enclitic)] in
      guard key.hasSuffix(ending), key.utf8.count > ending.utf8.count else { return [] }
      let host = String(key.dropLast(ending.utf8.count))
      switch enclitic {
      case .st:
        return host.count > 3 && host.last.map("aeiom".contains) == true ? [(host, .st)] : []
      case .ipse where host.hasSuffix("met"): return [(String(host.dropLast(3)), .ipse)]
      default: return [(host, enclitic)]
      }
    }
  }

  private static let endingsByLastLetter: [UInt8?: [(String, Enclitic)]] = {
    let ipse = Set(Endings.firstAndSecond.all.map(\.key) + ["ius"]).sorted().map { "ips" + $0 }
    let plain: [Enclitic] = [.que, .ne, .ve, .st, .ce, .met, .pte, .cum]
    let endings = plain.map { (Spelling.folded($0.rawValue), $0) } + ipse.map { ($0, .ipse) }
    return Dictionary(grouping: endings, by: \.0.utf8.last)
  }()
}
