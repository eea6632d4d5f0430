import Lexicon
import Study
import WordStore

/// A term in which the lexicon finds something amiss.
package struct Correction: Sendable {
  package let term: Term
  package let finding: Finding
}

extension Library {
  /// What is amiss in the selected terms of a deck, in the deck's order.
  package func proofread(_ deck: Deck.Key, _ filter: TermFilter = TermFilter()) throws
    -> [Correction]
  {
    var corrections: [Correction] = []
    try store.forEachTerm(in: deck, filter) { term in
      guard term.word.flatMap(lexicon.word)?.latin != term.latin,
        let finding = lexicon.proofread(
          latin: term.latin, meaning: term.meaning, partOfSpeech: term.wording.partOfSpeech)
      else { return }
      corrections.append(Correction(term: term, finding: finding))
    }
    return corrections
  }

  /// Puts the suggestions in as the user's own edits, so that importing the list again keeps them.
  package func apply(_ corrections: [Correction]) throws {
    guard !corrections.isEmpty else { return }
    try undoably("the mending of \(corrections.map(\.term).shortDescription)") {
      for correction in corrections {
        var wording = correction.term.wording
        wording.latin = correction.finding.suggested
        try edit(correction.term, to: wording)
      }
    }
  }
}

extension [Correction] {
  /// Those that need no person to judge them.
  package var sure: [Correction] { filter { $0.finding.kind != .doubt } }

  /// "2 slips, 1 doubt and 30 words in need of macrons".
  package var summary: String {
    let parts = Finding.Kind.allCases.compactMap { kind -> String? in
      let count = count { $0.finding.kind == kind }
      guard count > 0 else { return nil }
      return kind == .macrons ? "\(count.of("word")) in need of macrons" : count.of(kind.rawValue)
    }
    guard let last = parts.last else { return "nothing to correct" }
    return parts.count == 1 ? last : parts.dropLast().joined(separator: ", ") + " and " + last
  }
}
