import Archive
import Files
import Glibc
import Study

/// Reads an .apkg or .colpkg file, old or new: a term for each note, with its history.
struct AnkiPackage {
  static func isPackage(_ zip: ZipArchive) -> Bool {
    databaseNames.contains(where: zip.contains)
  }

  /// `columns` are the user's own roles for the fields of every note type.
  static func read(
    _ zip: ZipArchive, columns: [ColumnRole]?, judge: Judge, calendar: StudyCalendar
  ) throws -> WordList {
    let name = databaseName(in: zip)
    let collection = try AnkiCollection(
      image: name == compressedDatabase ? zip.zstdContents(of: name) : zip.contents(of: name))
    var package = AnkiPackage(collection, calendar: calendar)
    try package.readNotes(columns: columns, judge: judge)
    package.reportLeftOut(mediaCount: zip.names.count(where: isMedia))
    package.reportPresets()
    return package.list
  }

  /// The package in a file with its sounds and pictures emptied, so that they count against
  /// no limit; nil if the file is no package that can be read.
  static func withoutMedia(at path: String) -> [UInt8]? {
    // A named pipe that has been read already must not be waited for.
    let descriptor = open(path.systemPath, O_RDONLY | O_CLOEXEC | O_NONBLOCK)
    guard descriptor >= 0 else { return nil }
    defer { close(descriptor) }
    guard let zip = try? ZipArchive(file: descriptor, limit: Limits.fileBytes), isPackage(zip),
      let database = try? zip.contents(of: databaseName(in: zip))
    else { return nil }
    let media = zip.names.filter(isMedia).map { ($0, [UInt8]()) }
    return try? ZipArchive.packing([(databaseName(in: zip), database)] + media)
  }

  private static func isMedia(_ name: String) -> Bool { Int(name) != nil }

  private static func databaseName(in zip: ZipArchive) -> String {
    databaseNames.first(where: zip.contains) ?? compressedDatabase
  }

  private static let compressedDatabase = "collection.anki21b"
  /// Newest first: beside a newer database, the oldest is a dummy that says to update Anki.
  private static let databaseNames = [compressedDatabase, "collection.anki21", "collection.anki2"]

  private let collection: AnkiCollection
  private let history: AnkiHistory
  private let lessonsByDeck: [Int: Lesson]
  private var list = WordList()
  private var hasForeignNotes = false

  private init(_ collection: AnkiCollection, calendar: StudyCalendar) {
    self.collection = collection
    history = AnkiHistory(of: collection, calendar: calendar)
    lessonsByDeck = Subdecks.lessons(in: collection)
  }

  private mutating func readNotes(columns: [ColumnRole]?, judge: Judge) throws {
    let notes = collection.notes
    let groups = Dictionary(grouping: notes.indices) { notes[$0].type }
    var terms = [TermRecord?](repeating: nil, count: notes.count)
    for (id, indexes) in groups.sorted(by: { ($0.value.count, $1.key) > ($1.value.count, $0.key) })
    {
      let type = collection.noteTypes[id] ?? AnkiCollection.NoteType()
      guard !type.isCloze else { continue }
      let rows = indexes.map {
        Table.Row(line: $0 + 1, cells: notes[$0].fields.map(HTMLText.plain))
      }
      let reader = try AnkiFieldReader(
        type, rows: rows,
        deck: { [collection] in collection.cardsByNote[notes[$0.line - 1].id]?.first?.deck },
        columns: columns, judge: judge)
      hasForeignNotes = hasForeignNotes || !reader.isOurs
      reader.explain(in: &list)
      for (index, row) in zip(indexes, rows) {
        let word = reader.word(from: row)
        if let reason = SkippedRow.Reason(lackOf: word) {
          list.skipped.append(SkippedRow(line: row.line, reason: reason))
        } else {
          terms[index] = term(word, of: notes[index], in: row, reader: reader)
        }
      }
    }
    list.terms = terms.compactMap(\.self)
    list.skipped.sort { $0.line < $1.line }
  }

  private func term(
    _ word: Wording, of note: AnkiCollection.Note, in row: Table.Row, reader: AnkiFieldReader
  )
    -> TermRecord
  {
    let cards = collection.cardsByNote[note.id] ?? []
    let id = CellText.cleaned(note.guid)
    var term = TermRecord(id: id.isEmpty ? nil : id, wording: word)
    term.wording.tags += note.tags.map { CellText.cleaned($0) }.filter { !$0.isEmpty }
    if reader.isOurs {
      term.changed = TabellaNoteType.timeOfChange(stamped: note.modified, cardCount: cards.count)
    } else if word.lesson == nil {
      term.wording.lesson = cards.first.flatMap { lessonsByDeck[$0.deck] }
    }
    history.add(cards.map { ($0, reader.question(ofCard: $0.ordinal, of: row)) }, to: &term)
    return term
  }

  private mutating func reportLeftOut(mediaCount: Int) {
    let clozeCount = collection.notes.count { collection.noteTypes[$0.type]?.isCloze == true }
    let parts = [(clozeCount, "cloze note"), (mediaCount, "media file")].filter { $0.0 > 0 }
      .map { count, noun in count.of(noun) }
    if !parts.isEmpty { list.warnings.append("Left out: \(parts.joined(separator: " and ")).") }
  }

  /// Anki's settings are not taken over: an import of one deck must not reschedule the others.
  private mutating func reportPresets() {
    guard hasForeignNotes, list.terms.contains(where: { !$0.cards.isEmpty }) else { return }
    if collection.presets.contains(where: \.hasParameters) {
      list.warnings.append(
        "Your personal FSRS parameters stay in Anki. Each card keeps its memory state and due "
          + "date, and `tabella fit` makes parameters from the imported reviews.")
    }
    let percents = collection.presets.compactMap(\.retention).filter { (0.7...0.99).contains($0) }
      .map { Int(($0 * 100).rounded()) }
    if let percent = percents.filter({ $0 != Self.usualRetention }).min() {
      list.warnings.append(
        "Anki's desired retention was \(percent)%. For the same here, in all decks, say "
          + "`tabella config retention \(Double(percent) / 100)`.")
    }
  }

  /// In per cent: the default of both programs.
  private static let usualRetention = 90
}
