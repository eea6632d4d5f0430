import Study
import WordLists
import WordStore

extension Library {
  /// The bytes of an export, and the number of terms in it.
  package func export(_ request: ExportRequest) throws -> (bytes: [UInt8], termCount: Int) {
    try store.read {
      let decks = try request.deck.map { [$0] } ?? store.decks()
      let terms = try selection(request, from: decks)
      var count = terms.count
      let bytes: [UInt8]
      switch request.format {
      case .csv: bytes = TableWriter.csv(of: records(of: terms, in: decks))
      case .tsv: bytes = TableWriter.tsv(of: records(of: terms, in: decks))
      case .quizlet: bytes = TableWriter.quizlet(of: records(of: terms, in: decks))
      case .json: bytes = JSONArchive.bytes(of: try snapshot(of: terms, in: decks, for: request))
      case .html: bytes = Array(try handout(of: terms, in: decks, for: request).utf8)
      case .apkg:
        let shared = try snapshot(of: terms, in: decks, for: request).terms
        let notes = try ankiNotes(of: shared, in: decks, asking: request.questions)
        // Fitted parameters are as personal as the history that they come from.
        let scheduler = request.includesHistory ? self.scheduler : Scheduler(calendar: calendar)
        bytes = try AnkiWriter.package(of: notes, scheduler: scheduler, now: now)
        count = notes.count
      }
      return (bytes, count)
    }
  }

  /// A filter that nothing fits is a mistake, and must not put an empty file in a good one's place.
  private func selection(_ request: ExportRequest, from decks: [Deck]) throws -> [Term] {
    let terms = try decks.flatMap { try store.terms(in: $0.key, request.filter) }
    guard terms.isEmpty, request.filter != TermFilter() else { return terms }
    throw try emptySelection(in: request.deck)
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

  /// A bundled term that was moved away or deleted may have come back since.
  private func standingDeletions(in deck: Deck.Key) throws -> [String] {
    try store.deletedIDs(in: deck).filter { try store.term(withID: $0)?.deck != deck }.sorted()
  }

  /// What reaches beyond the terms goes only with everything: a part may be meant for someone else.
  private func snapshot(of terms: [Term], in decks: [Deck], for request: ExportRequest) throws
    -> Snapshot
  {
    var snapshot = Snapshot(terms: records(of: terms, in: decks))
    let overruled = try store.termsWithAcceptedAnswers()
    let changes = try store.timesOfChange()
    for (index, term) in terms.enumerated() {
      snapshot.terms[index].changed = changes[term.key]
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
        id: try store.id(of: $0.key), name: $0.name, course: try store.course(of: $0.key),
        plans: try store.plans(of: $0.key),
        isBundled: isEverything && $0.key == bundled,
        deletedIDs: isEverything ? try standingDeletions(in: $0.key) : [])
    }
    if isEverything {
      snapshot.knownWords = try markedHeadwords()
      snapshot.knownByWord = try markedWords()
      snapshot.settings = try store.changedSettings()
      snapshot.texts = try store.textTitles().compactMap(store.text(titled:))
      snapshot.correctedReadings = try store.correctedReadings()
    }
    return request.includesHistory ? snapshot : snapshot.withoutHistory
  }
}
