import Study

/// A row that gave no term, and why.
package struct SkippedRow: Equatable, Sendable {
  package enum Reason: Equatable, Sendable, CustomStringConvertible {
    case unclosedQuote
    case noLatin
    /// With the Latin, by which the user finds the row.
    case noMeaning(String)
    case cloze
    /// What a spreadsheet saved in place of a cell such as `-que`.
    case formulaError(String)
    case uncalculatedFormula
    case tooLong
    case unknownWord(String)

    /// What keeps a word from being a term; nil if nothing does.
    init?(lackOf word: Wording) {
      guard word.latin.isEmpty || word.meaning.isEmpty else { return nil }
      self = word.latin.isEmpty ? .noLatin : .noMeaning(word.latin)
    }

    /// Columns that are joined can outgrow what an export may hold.
    init?(excessOf word: Wording) {
      let longest = max(word.latin.utf8.count, word.meaning.utf8.count, word.note?.utf8.count ?? 0)
      guard longest > Limits.fieldBytes else { return nil }
      self = .tooLong
    }

    /// What shows that a word's text is not what its author meant; nil if nothing does.
    init?(flawOf word: Wording) {
      guard let flaw = Self(flawOf: word.latin) ?? Self(flawOf: word.meaning) else { return nil }
      self = flaw
    }

    private init?(flawOf text: String) {
      if CellText.isFormulaError(text) {
        self = .formulaError(text)
      } else if text.containsByte(where: { $0 == UInt8(ascii: "{") }), text.contains("{{c"),
        text.contains("::")
      {
        self = .cloze
      } else {
        return nil
      }
    }

    package var description: String {
      switch self {
      case .unclosedQuote: "a quotation mark is never closed"
      case .noLatin: "the row has no Latin"
      case .noMeaning(let latin): "“\(latin.excerpt)” has no meaning"
      case .tooLong: "its columns together are longer than \(Limits.fieldBytes >> 20) MB"
      case .uncalculatedFormula:
        "a formula was saved without its result; open the workbook and save it again"
      case .unknownWord(let latin): "the lexicon lacks “\(latin.excerpt)”"
      case .cloze: "it is a cloze note"
      case .formulaError(let text):
        "a spreadsheet took a cell for a formula and saved \(text); type it again after an apostrophe"
      }
    }
  }

  /// Counted from 1: a line of text, a row of a sheet, or a note of a package.
  package let line: Int
  package let reason: Reason
  /// Set where several sheets were read.
  package let sheet: String?

  /// The row's place in its file: `line 12`.
  package var place: String { sheet.map { "row \(line) of “\($0)”" } ?? "line \(line)" }

  package init(line: Int, reason: Reason, sheet: String? = nil) {
    self.sheet = sheet
    self.line = line
    self.reason = reason
  }
}
