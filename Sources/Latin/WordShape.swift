/// What the spelling of a word says about its being Latin, where no dictionary has it.
package enum WordShape: Sendable {
  /// It ends as few words of other languages do.
  case latin
  /// It could be Latin, and as well Italian or a name.
  case open
  case foreign

  package init(of word: String) {
    let folded = Spelling.folded(word)
    guard !Self.foreignLetters.contains(where: folded.contains) else {
      self = .foreign
      return
    }
    let endings = (1...4).reversed().lazy.map { String(folded.suffix($0)) }
    self = endings.compactMap { Self.byEnding[$0] }.first ?? .foreign
  }

  /// What a word's accents settle: a macron or a breve is Latin, and most others are not.
  package init?(byAccentsOf word: String) {
    let accented = word.lowercased().unicodeScalars.filter { !$0.isASCII }
    if accented.contains(where: "āēīōūȳăĕĭŏŭ\u{304}\u{306}".unicodeScalars.contains) {
      self = .latin
    } else if accented.allSatisfy("âêîôûëæœ".unicodeScalars.contains) {
      // Lists without macrons mark length with a circumflex, and hiatus with a diaeresis.
      return nil
    } else {
      self = .foreign
    }
  }

  /// Whether the text is an ending that lists write even without its hyphen: *ae*, *ōnis*.
  package static func isEnding(_ text: String) -> Bool {
    Abbreviation.nominalEndings.contains(LatinWord(text))
  }

  /// Whether the text is one form, such as *rēgis* or *secūtus sum*, and not a phrase.
  package static func isOneForm(_ text: Substring) -> Bool {
    text.split(separator: " ").count {
      !EntryText.auxiliaries.contains(LatinWord($0))
        && EntryLabel($0.prefix { $0 != "." }) == nil
    } <= 1
  }

  private static let foreignLetters = ["k", "w", "sh", "oo", "gh", "tz", "zz", "zi", "aa"]

  /// Folded. The longest ending that is listed counts, and any other is foreign.
  private static let byEnding = [String: WordShape](byWords: [
    .latin: "us um ae ntur tur mur aui iui is ix ex ax ux eo unt ii ari iri isse tas",
    .open: "a o i ere are ire or men ans ens ox am em it as os",
    .foreign: "ous eam oor ita ado ida",
  ])
}
