import Study
import WordLists
import WordStore

/// The kinds of file that an export can be, each named as its extension.
package enum ExportFormat: String, CaseIterable, Sendable {
  case csv, tsv, json, apkg, html

  /// The format that a file's extension names, if it names one.
  package init?(path: String) {
    guard let dot = path.lastIndex(of: ".") else { return nil }
    self.init(rawValue: path[dot...].dropFirst().lowercased())
  }
}

/// What is to be exported, and how.
package struct ExportRequest {
  package var format: ExportFormat
  /// Nil for all decks.
  package var deck: Deck?
  package var filter: TermFilter
  /// Counts only for HTML.
  package var quiz: Quiz

  package init(
    format: ExportFormat, deck: Deck? = nil, filter: TermFilter = TermFilter(), quiz: Quiz = Quiz()
  ) {
    self.format = format
    self.deck = deck
    self.filter = filter
    self.quiz = quiz
  }
}

extension Library {
  /// The bytes of an export, and the number of terms in it.
  package func export(_ request: ExportRequest) throws -> (bytes: [UInt8], termCount: Int) {
    try store.read {
      let decks = try request.deck.map { [$0] } ?? store.decks()
      let terms = try selection(request, from: decks)
      let bytes =
        switch request.format {
        case .csv: TableWriter.csv(of: records(of: terms, in: decks))
        case .tsv: TableWriter.tsv(of: records(of: terms, in: decks))
        case .json: JSONArchive.bytes(of: try snapshot(of: terms, in: decks, for: request))
        case .apkg:
          try AnkiWriter.package(
            of: snapshot(of: terms, in: decks, for: request), calendar: calendar, now: now)
        case .html: Array(try handout(of: terms, in: decks, quiz: request.quiz).html.utf8)
        }
      return (bytes, terms.count)
    }
  }

  /// A filter that nothing fits is a mistake, and must not put an empty file in a good one's place.
  private func selection(_ request: ExportRequest, from decks: [Deck]) throws -> [Term] {
    let terms = try decks.flatMap { try store.terms(in: $0.key, request.filter) }
    guard terms.isEmpty, request.filter != TermFilter() else { return terms }
    guard let deck = request.deck else { throw NothingToExport() }
    throw LibraryError.emptySelection(deck: deck.name, lessons: try lessons(of: deck).map(\.name))
  }

  private struct NothingToExport: Error, CustomStringConvertible {
    let description = "No word of any deck fits that selection. Add --deck to see a deck's lessons."
  }

  private func records(of terms: [Term], in decks: [Deck]) -> [TermRecord] {
    let names = Dictionary(uniqueKeysWithValues: decks.map { ($0.key, $0.name) })
    return terms.map {
      var record = TermRecord(
        id: $0.id, deck: names[$0.deck], wording: $0.wording, isSuspended: $0.isSuspended,
        origin: $0.origin)
      (record.link, record.suspendedQuestions) = ($0.link, $0.suspendedQuestions)
      return record
    }
  }

  /// What reaches beyond the terms goes only with everything: a part may be meant for someone else.
  private func snapshot(of terms: [Term], in decks: [Deck], for request: ExportRequest) throws
    -> Snapshot
  {
    var snapshot = Snapshot(terms: records(of: terms, in: decks))
    let overruled = try store.termsWithAcceptedAnswers()
    for (index, term) in terms.enumerated() {
      if overruled.contains(term.key) {
        snapshot.terms[index].accepted = try store.acceptedAnswers(for: term.key)
      }
      snapshot.terms[index].answers = try store.answers(for: term.key)
      snapshot.terms[index].cards = try store.cards(of: term.key)
    }
    let isUnfiltered = request.filter == TermFilter()
    let isEverything = isUnfiltered && request.deck == nil
    let used = Set(terms.map(\.deck))
    let bundled = try store.deckKey(.bundledDeck)
    snapshot.decks = try decks.filter { isUnfiltered || used.contains($0.key) }.map {
      DeckRecord(
        name: $0.name, course: try store.course(of: $0.key), plans: try store.plans(of: $0.key),
        isBundled: isEverything && $0.key == bundled,
        deletedIDs: isEverything ? try store.deletedIDs(in: $0.key).sorted() : [])
    }
    if isEverything {
      snapshot.knownWords = try markedHeadwords()
      snapshot.knownByWord = try markedWords()
      snapshot.settings = try store.changedSettings()
      snapshot.texts = try store.textTitles().compactMap(store.text(titled:))
      snapshot.correctedReadings = try store.correctedReadings()
    }
    return snapshot
  }
}
