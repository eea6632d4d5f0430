import Latin
import Study

extension [Term] {
  /// The terms whose entry is this text, or else begins with its words, which must take in the whole
  /// headword. Macrons count only if it has some, and only to choose among terms that are spelt alike.
  package func named(_ text: String, in library: Library) -> [Term] {
    let name = Spelling.composed(Spelling.expandingTypedMacrons(text))
    let folded = Spelling.folded(name)
    var terms = filter { term in
      guard Spelling.folded(term.latin).opens(withWords: folded) else { return false }
      let headword = Spelling.folded(library.entry(of: term.wording).headword)
      return !headword.dropFirst(folded.count).contains(where: \.isLetter)
    }
    func prefer(_ isBetter: (Term) -> Bool) {
      if terms.contains(where: isBetter) { terms = terms.filter(isBetter) }
    }
    if name != Spelling.withoutDiacritics(name) { prefer { $0.latin.hasPrefix(name) } }
    prefer { $0.latin == name }
    return terms
  }
}

extension String {
  fileprivate func opens(withWords words: String) -> Bool {
    !words.isEmpty && hasPrefix(words) && dropFirst(words.count).first?.isLetter != true
  }
}
