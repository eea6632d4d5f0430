import Archive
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
    let name = databaseNames.first(where: zip.contains) ?? compressedDatabase
    let collection = try AnkiCollection(
      image: name == compressedDatabase ? zip.zstdContents(of: name) : zip.contents(of: name))
    var package = AnkiPackage(collection, calendar: calendar)
    try package.readNotes(columns: columns, judge: judge)
    package.reportLeftOut(mediaCount: zip.names.count { Int($0) != nil })
    return package.list
  }

  private static let compressedDatabase = "collection.anki21b"
  /// Newest first: beside a newer database, the oldest is a dummy that says to update Anki.
  private static let databaseNames = [compressedDatabase, "collection.anki21", "collection.anki2"]

  private let collection: AnkiCollection
  private let history: AnkiHistory
  private let lessonsByDeck: [Int: Lesson]
  private var list = WordList()

  private init(_ collection: AnkiCollection, calendar: StudyCalendar) {
    self.collection = collection
    history = AnkiHistory(of: collection, calendar: calendar)
    lessonsByDeck = Self.lessons(in: collection)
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
      let reader = try AnkiFieldReader(type, rows: rows, columns: columns, judge: judge)
      reader.explain(in: &list)
      for (index, row) in zip(indexes, rows) {
        let word = reader.word(from: row)
        if let reason = SkippedRow.Reason(lackOf: word) {
          list.skipped.append(SkippedRow(line: row.line, reason: reason))
        } else {
          terms[index] = term(word, of: notes[index], reader: reader)
        }
      }
    }
    list.terms = terms.compactMap(\.self)
    list.skipped.sort { $0.line < $1.line }
  }

  private func term(_ word: Wording, of note: AnkiCollection.Note, reader: AnkiFieldReader)
    -> TermRecord
  {
    let cards = collection.cardsByNote[note.id] ?? []
    let id = CellText.cleaned(note.guid)
    var term = TermRecord(id: id.isEmpty ? nil : id, wording: word)
    term.wording.tags += note.tags.map { CellText.cleaned($0) }.filter { !$0.isEmpty }
    if word.lesson == nil, !reader.isOurs {
      term.wording.lesson = cards.first.flatMap { lessonsByDeck[$0.deck] }
    }
    history.add(cards.map { ($0, reader.question(ofCard: $0.ordinal)) }, to: &term)
    return term
  }

  private mutating func reportLeftOut(mediaCount: Int) {
    let clozeCount = collection.notes.count { collection.noteTypes[$0.type]?.isCloze == true }
    let parts = [(clozeCount, "cloze note"), (mediaCount, "media file")].filter { $0.0 > 0 }
      .map { count, noun in count.of(noun) }
    if !parts.isEmpty { list.warnings.append("Left out: \(parts.joined(separator: " and ")).") }
  }

  /// Each deck's path below the part that all the decks in use have in common.
  private static func lessons(in collection: AnkiCollection) -> [Int: Lesson] {
    let used = Set(collection.cardsByNote.values.compactMap(\.first?.deck))
    let paths = collection.deckPaths.filter { used.contains($0.key) }
    let shared = paths.values.reduce(paths.first?.value ?? []) { shared, path in
      zip(shared, path).prefix(while: ==).map(\.0)
    }
    return paths.compactMapValues { path in
      // A package of one subdeck is still that lesson, so that the next can join it.
      let own = paths.count == 1 ? path.dropFirst().suffix(1) : path.dropFirst(shared.count)
      let name = CellText.cleaned(own.joined(separator: ": "))
      return name.isEmpty ? nil : Lesson(name)
    }
  }
}
