import Study

/// The kinds of file that an export can be.
package enum ExportFormat: String, CaseIterable, Sendable {
  case csv, tsv, json, apkg, html, quizlet

  /// The format that a file's extension names, if it names one.
  package init?(path: String) {
    guard let dot = path.lastIndex(of: ".") else { return nil }
    let ending = path[dot...].dropFirst().lowercased()
    self.init(rawValue: ending == "htm" ? "html" : ending)
  }

  package var fileExtension: String { self == .quizlet ? "txt" : rawValue }
  package var holdsHistory: Bool { self == .json || self == .apkg }
}

/// What is to be exported, and how.
package struct ExportRequest {
  package var format: ExportFormat
  /// Nil for all decks.
  package var deck: Deck?
  package var filter: TermFilter
  /// False leaves out all that is the user's own, for a file that goes to someone else.
  package var includesHistory = true
  /// What Anki's cards or a printed quiz ask. Nil is what has been studied, or on paper the meaning.
  package var questions: [Question]?
  /// Counts only for HTML.
  package var printing = Printing()

  package init(format: ExportFormat, deck: Deck? = nil, filter: TermFilter = TermFilter()) {
    self.format = format
    self.deck = deck
    self.filter = filter
  }
}
