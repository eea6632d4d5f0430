import Archive
import Study

/// Reads a word list from a file of any kind, which it tells by content and never by name.
package struct ListReader {
  /// What the user says about a file, in place of what would be found out.
  package struct Options: Equatable, Sendable, Codable {
    package var columns: [ColumnRole]?
    package var separator: Separator?
    package var encoding: String?
    package var sheet: String?
    /// Whether each sheet of a workbook is a deck, and not a lesson.
    package var hasDeckPerSheet: Bool
    /// Whether a word without a meaning gets the lexicon's.
    package var glosses = false

    package init(
      columns: [ColumnRole]? = nil, separator: Separator? = nil, encoding: String? = nil,
      sheet: String? = nil, hasDeckPerSheet: Bool = false
    ) {
      self.columns = columns
      self.separator = separator
      self.encoding = encoding
      self.sheet = sheet
      self.hasDeckPerSheet = hasDeckPerSheet
    }
  }

  private let options: Options
  private let judge: Judge
  private let calendar: StudyCalendar

  /// `calendar` gives the study days of a history that has only times.
  package init(options: Options = Options(), judge: Judge = .builtIn, calendar: StudyCalendar) {
    self.options = options
    self.judge = judge
    self.calendar = calendar
  }

  /// Reads a file's bytes, and gives the best reading even if it is in doubt. Errors name the file
  /// as `name`.
  package func read(_ bytes: [UInt8], named name: String) throws -> WordList {
    do {
      var list = try read(bytes)
      if list.terms.isEmpty, list.archive == nil { list.doubt = list.doubt ?? .noWords }
      return list
    } catch var error as ListError {
      error.file = name
      throw error
    } catch let error as ArchiveError {
      throw ListError(ListError.Cause(error), file: name)
    }
  }

  private func read(_ bytes: [UInt8]) throws -> WordList {
    if ZipArchive.isZip(bytes) { return try read(ZipArchive(bytes)) }
    if let kind = ForeignFile.kind(of: bytes) { throw ListError(.unsupported(kind: kind)) }
    let text = try DecodedText(bytes, encoding: options.encoding)
    var list =
      if WebPage.isPage(text.bytes) {
        try DocumentReader(options: options, judge: judge).read(WebPage.document(text.bytes))
      } else if !JSONOutline.isJSON(text.bytes) {
        try TextReader(options: options, judge: judge)
          .read(text.bytes, kind: "\(text.encoding) text")
      } else if JSONArchive.isArchive(text.bytes) {
        try readArchive(text.bytes)
      } else {
        try ForeignJSON(options: options, judge: judge).read(text.bytes)
      }
    if let warning = text.warning { list.warnings.append(warning) }
    return list
  }

  private func read(_ zip: ZipArchive) throws -> WordList {
    if AnkiPackage.isPackage(zip) {
      return try AnkiPackage.read(zip, columns: options.columns, judge: judge, calendar: calendar)
    }
    switch try OfficeFile(zip) {
    case .workbook(let sheets): return try SheetReader(options: options, judge: judge).read(sheets)
    case .document(let document):
      return try DocumentReader(options: options, judge: judge).read(document)
    }
  }

  private func readArchive(_ bytes: [UInt8]) throws -> WordList {
    var archive = try JSONArchive.read(bytes, calendar: calendar)
    var list = WordList(reading: ["Tabella's own JSON, with its history."])
    for (index, var term) in archive.terms.enumerated() {
      term.wording = CellText.cleaned(term.wording)
      term.id = term.id.map { CellText.cleaned($0) }
      term.deck = term.deck.map { CellText.cleaned($0) }.flatMap { $0.isEmpty ? nil : $0 }
      term.origin.file = term.origin.file.map { CellText.cleaned($0) }
      if let reason = SkippedRow.Reason(lackOf: term.wording) {
        list.skipped.append(SkippedRow(line: index + 1, reason: reason))
      } else {
        list.terms.append(term)
      }
    }
    archive.terms = []
    archive.decks.removeAll { CellText.cleaned($0.name).isEmpty }
    list.archive = archive
    return list
  }
}
