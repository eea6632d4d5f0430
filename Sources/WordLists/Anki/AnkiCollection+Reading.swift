import FoundationEssentials
import SQLite

extension AnkiCollection {
  /// Reads the bytes of a database of schema 11 (JSON in one row) or later (tables).
  init(image: consuming [UInt8]) throws {
    try Connection.reading(image: image, failure: Self.damaged) { database in
      database.tolerateCollation(named: "unicase")
      creation = try database.int("SELECT crt FROM col")
      if try database.int("SELECT ver FROM col") > 11 {
        try readCatalogueTables(of: database)
      } else {
        try readCatalogueJSON(of: database)
      }
      try readNotes(of: database)
      try readCards(of: database)
      try readReviews(of: database)
    }
  }

  private static let damaged = ListError(
    .damaged(kind: "Anki package", detail: "its collection cannot be read"))

  private mutating func readCatalogueTables(of database: Connection) throws {
    try database.forEachRow("SELECT id, name, config FROM notetypes") { row in
      noteTypes[row.int(0)] = NoteType(
        name: row.string(1), isCloze: ProtobufMessage(row.bytes(2)).integer(1) == 1)
    }
    try database.forEachRow("SELECT ntid, name FROM fields ORDER BY ntid, ord") { row in
      noteTypes[row.int(0)]?.fieldNames.append(row.string(1))
    }
    try database.forEachRow("SELECT ntid, config, name FROM templates ORDER BY ntid, ord") { row in
      let template = ProtobufMessage(row.bytes(1))
      noteTypes[row.int(0)]?.templates.append(
        Template(name: row.string(2), front: template.string(1), back: template.string(2)))
    }
    presets = try database.all("SELECT config FROM deck_config") { row in
      let preset = ProtobufMessage(row.bytes(0))
      // The parameters of FSRS 4, 5 and 6 have a field each.
      return Preset(
        hasParameters: [3, 5, 6].contains(where: preset.has), retention: preset.float(37))
    }
    try database.forEachRow("SELECT id, name FROM decks") { row in
      deckPaths[row.int(0)] = Self.parts(of: row.string(1))
    }
    func number(_ key: String) throws -> Int? {
      try database.one("SELECT val FROM config WHERE key = ?", [key]) { Int($0.string(0)) ?? 0 }
    }
    creationOffset = try number("creationOffset")
    hasFirstScheduler = try number("schedVer") ?? 1 < 2
  }

  private mutating func readCatalogueJSON(of database: Connection) throws {
    struct Named: Decodable { let name: String }
    struct Sides: Decodable {
      let name: String?
      let qfmt: String
      let afmt: String?
    }
    struct Configuration: Decodable {
      let creationOffset: Int?
      let schedVer: Int?
    }
    struct Options: Decodable {
      let fsrsWeights: [Double]?
      let fsrsParams5: [Double]?
      let fsrsParams6: [Double]?
      let desiredRetention: Double?
    }
    struct Model: Decodable {
      let name: String
      let type: Int?
      let flds: [Named]
      let tmpls: [Sides]
    }

    func decoded<Value: Decodable>(_ type: Value.Type, from bytes: [UInt8]) throws -> Value {
      do { return try JSONDecoder().decode(type, from: Data(bytes)) } catch { throw Self.damaged }
    }
    try database.forEachRow("SELECT models, decks, conf, dconf FROM col") { row in
      for (id, model) in try decoded([Int: Model].self, from: row.bytes(0)) {
        noteTypes[id] = NoteType(
          name: model.name, isCloze: model.type == 1, fieldNames: model.flds.map(\.name),
          templates: model.tmpls.map {
            Template(name: $0.name ?? "", front: $0.qfmt, back: $0.afmt ?? "")
          })
      }
      deckPaths = try decoded([Int: Named].self, from: row.bytes(1)).mapValues {
        $0.name.split(separator: "::").map(String.init)
      }
      let configuration = try decoded(Configuration.self, from: row.bytes(2))
      creationOffset = configuration.creationOffset
      hasFirstScheduler = configuration.schedVer ?? 1 < 2
      // The presets are only remarked on, so no fault in them keeps the words out.
      let options = (try? decoded([String: Options].self, from: row.bytes(3))) ?? [:]
      presets = options.values.map { preset in
        let parameters = [preset.fsrsWeights, preset.fsrsParams5, preset.fsrsParams6]
        return Preset(
          hasParameters: parameters.contains { $0?.isEmpty == false },
          retention: preset.desiredRetention)
      }
    }
  }

  private mutating func readNotes(of database: Connection) throws {
    var (byteCount, cellCount) = (0, 0)
    try database.forEachRow("SELECT id, guid, mid, flds, tags, mod FROM notes ORDER BY id") { row in
      let (guid, fields, tags) = (row.string(1), row.string(3), row.string(4))
      let note = Note(
        id: row.int(0), guid: guid, type: row.int(2), modified: row.int(5),
        fields: Self.parts(of: fields),
        tags: tags.unicodeScalars.split(separator: " ").map { String(Substring($0)) })
      byteCount += guid.utf8.count + fields.utf8.count + tags.utf8.count
      cellCount += note.fields.count + note.tags.count
      guard notes.count < Limits.rows else { throw ListError(.tooManyRows) }
      guard cellCount <= Limits.cells else { throw ListError(.tooManyCells) }
      guard byteCount <= Limits.fileBytes else { throw ListError(.tooLargeUnpacked) }
      notes.append(note)
    }
  }

  private mutating func readCards(of database: Connection) throws {
    let sql = """
      SELECT nid, id, did, ord, type, queue, due, ivl, factor, left, data, odid, odue, mod
      FROM cards ORDER BY id
      """
    try database.forEachRow(sql) { row in
      // A filtered deck only borrows a card, and keeps its home and due date aside.
      let isBorrowed = row.int(11) != 0
      let stage = Card.Stage(rawValue: row.int(4)) ?? .new
      let queue = Card.Queue(rawValue: row.int(5))
      // The first scheduler had no stage for relearning, but only put the card in a learning queue.
      let isRelearning = stage == .review && (queue == .learning || queue == .learningByDays)
      let card = Card(
        id: row.int(1), deck: row.int(isBorrowed ? 11 : 2), ordinal: row.int(3),
        modified: row.int(13), stage: isRelearning ? .relearning : stage,
        isSuspended: queue == .suspended,
        due: row.int(isBorrowed && row.int(12) != 0 ? 12 : 6), intervalDays: row.int(7),
        factor: row.int(8), stepsLeft: row.int(9) % 1000, data: row.string(10))
      cardsByNote[row.int(0), default: []].append(card)
    }
  }

  private mutating func readReviews(of database: Connection) throws {
    let sql = "SELECT cid, id, ease, ivl, factor, type FROM revlog ORDER BY id"
    try database.forEachRow(sql) { row in
      var review = Review(
        milliseconds: row.int(1), button: row.int(2), interval: row.int(3), factor: row.int(4),
        kind: Review.Kind(rawValue: row.int(5)) ?? .review)
      if hasFirstScheduler, review.isStep, (2...3).contains(review.button) { review.button += 1 }
      reviewsByCard[row.int(0), default: []].append(review)
    }
  }

  private static func parts(of text: String) -> [String] {
    text.unicodeScalars
      .split(separator: fieldSeparator, maxSplits: Limits.columns, omittingEmptySubsequences: false)
      .map { String(Substring($0)) }
  }
}
