import Lexicon
import Parallel
import Study
import WordLists
import WordStore

/// Carries out the merge of one file's rows into one deck.
struct DeckImport {
  private let store: WordStore
  private let rows: [TermRecord]
  private let terms: [Term]
  private var merge: Merge
  /// Nil where the rows bring their own origins, as those of Tabella's JSON do.
  private let origin: Origin?
  private var report: ImportReport
  /// The Latin of the first new or changed row that has a slip.
  private var firstSlip: String?

  /// Rows between two reports of progress.
  private static let batch = 2000
  /// As many words as leave a warning within two lines.
  private static let mostNamed = 4

  /// The terms that were added or revised.
  private(set) var changed: [Term.Key] = []

  /// The name under which the terms know their list.
  var listName: String? { origin?.file }

  /// `terms` are those of the deck that the rows could have to do with.
  init(
    of rows: [TermRecord], from file: ListFile, into deck: Deck, among terms: [Term],
    in store: WordStore
  ) throws {
    let name = file.list.archive == nil ? file.name : nil
    let versions = name?.earlierVersions(having: rows, among: terms) ?? []
    self.store = store
    self.rows = rows
    self.terms = terms
    merge = Merge(of: rows, into: terms) { $0.origin.file.map(versions.contains) ?? false }
    origin = file.list.archive == nil ? Origin(file: versions.first ?? name?.file) : nil
    report = ImportReport(deck: deck.name)
    if merge.isNewVersion { merge.keepOut(try store.deletedIDs(in: deck.key), of: rows) }
  }

  mutating func run(
    _ options: ImportOptions, _ writer: TermWriter, advance: (Int) throws -> Void
  ) throws -> ImportReport {
    let reorders = merge.isNewVersion && changesOrder
    let known = try store.countKnownWords {
      try rows.indices.forEachBatch(of: Self.batch) { [rows, fates = merge.fates] row in
        fates[row] == .new ? Lexicon.builtIn.checkedLink(of: rows.span[row].wording) : nil
      } body: { batch, links in
        try apply(batch, linkedTo: links, reorders: reorders, writer)
        try advance(batch.count)
      }
    }
    // What a file's own history makes known is no news.
    if rows.indices.allSatisfy({ [rows] in rows.span[$0].details.first?.cards.isEmpty ?? true }) {
      report.knownCount = known
    }
    for term in merge.gone.map({ terms[$0] }) where !term.isSuspended {
      report.gone.append(term.wording)
      guard options.prunes else { continue }
      try store.prune(term.key)
      changed.append(term.key)
    }
    if options.isDryRun {
      report.added = zip(rows, merge.fates).filter { $1 == .new }.map(\.0.wording)
    }
    report.warnings = warnings + slipWarnings
    return report
  }

  /// New rows are stored in runs, which is much faster, and in their places among the others.
  private mutating func apply(
    _ batch: Range<Int>, linkedTo links: [CheckedLink?], reorders: Bool, _ writer: TermWriter
  ) throws {
    var runStart = batch.lowerBound
    func addRun(upTo end: Int) throws {
      let links = links[runStart - batch.lowerBound..<end - batch.lowerBound]
      try add(runStart..<end, linkedTo: links, writer)
    }
    for row in batch where merge.fates[row] != .new {
      try addRun(upTo: row)
      runStart = row + 1
      guard let term = merge.fates[row].term else { continue }
      try revise(term, by: rows[row], as: merge.fates[row], writer)
      if reorders, terms[term].origin.file == origin?.file { try writer.moveToEnd(terms[term].key) }
    }
    try addRun(upTo: batch.upperBound)
  }

  private mutating func revise(
    _ index: Int, by row: TermRecord, as fate: Merge.Fate, _ writer: TermWriter
  ) throws {
    var term = terms[index]
    if case .updated(_, let word) = fate {
      report.updated.append(.init(old: term.wording, new: word))
      term.wording = word
      if Lexicon.builtIn.checkedLink(of: word)?.hasSlip == true {
        firstSlip = firstSlip ?? word.latin
      }
      term.origin.beforeEdit = row.origin.beforeEdit
    } else {
      report.unchangedCount += 1
    }
    if case .overruled = fate, origin != nil {
      // The next version of the list will be compared with this one.
      term.origin.beforeEdit = Origin.Listing(of: row.wording)
    }
    if term.origin.isPruned, origin != nil, !row.isSuspended {
      (term.isSuspended, term.origin.isPruned) = (false, false)
      report.returnedCount += 1
    } else if row.isSuspended, !term.isSuspended {
      (term.isSuspended, term.origin.isPruned) = (true, row.origin.isPruned)
    }
    term.suspendedQuestions.formUnion(row.suspendedQuestions)
    if term != terms[index] {
      try writer.update(term)
      changed.append(term.key)
    }
    if let time = row.changed, term.wording == row.wording {
      try store.setTimeOfChange(time, of: term.key)
    }
    try addHistory(of: row, to: term.key)
  }

  private mutating func add(
    _ run: Range<Int>, linkedTo links: ArraySlice<CheckedLink?>, _ writer: TermWriter
  ) throws {
    guard !run.isEmpty else { return }
    if firstSlip == nil, let (row, _) = zip(run, links).first(where: { $1?.hasSlip == true }) {
      firstSlip = rows[row].wording.latin
    }
    let keys = try writer.insert(rows[run], linkedTo: links.map { $0?.link }, from: origin)
    changed += keys
    let rows = rows
    for (row, key) in zip(run, keys) where rows.span[row].details.first?.hasPast == true {
      if let time = rows[row].changed { try store.setTimeOfChange(time, of: key) }
      try addHistory(of: rows[row], to: key)
    }
    report.addedCount += run.count
  }

  private mutating func addHistory(of row: TermRecord, to term: Term.Key) throws {
    try store.setAccepted(true, row.accepted, for: term)
    guard !row.answers.isEmpty || !row.cards.isEmpty else { return }
    let answers = History.answers(row.answers, missingFrom: try store.answers(for: term))
    try store.adopt(answers, row.cards, rescheduled: row.rescheduled, for: term)
    report.answerCount += answers.count
  }

  /// Whether the list has a row in a new place within its lesson.
  private var changesOrder: Bool {
    var lastOfLesson: [Lesson?: Int] = [:]
    return merge.fates.contains { fate in
      guard let index = fate.term else { return fate == .new }
      if case .updated(_, let word) = fate, word.lesson != terms[index].lesson { return true }
      return lastOfLesson.updateValue(index, forKey: terms[index].wording.lesson) ?? -1 > index
    }
  }

  private var slipWarnings: [String] {
    guard origin != nil, let firstSlip else { return [] }
    return [
      "The list seems to have slips, such as in “\(firstSlip.excerpt)”. "
        + "`tabella proofread --deck \"\(report.deck)\"` shows them."
    ]
  }

  private var warnings: [String] {
    var (repeated, overruled, deleted): ([Int], [Int], [Int]) = ([], [], [])
    for (index, fate) in merge.fates.enumerated() {
      if case .repeated = fate { repeated.append(index) }
      if case .overruled = fate { overruled.append(index) }
      if case .deleted = fate { deleted.append(index) }
    }
    return [
      ("Listed more than once, and imported at the first place only", repeated),
      ("You have edited these, and your text was kept", overruled),
      ("You have deleted these, and they stay out unless you add them by hand", deleted),
    ].filter { !$1.isEmpty }.map { sentence, indices in
      "\(sentence): \(indices.listed(atMost: Self.mostNamed) { String(rows[$0].wording.shortName) })."
    }
  }
}

extension TermRecord.Details {
  fileprivate var hasPast: Bool {
    changed != nil || !answers.isEmpty || !cards.isEmpty || !accepted.isEmpty
  }
}
