import SQLite
import Study

extension WordStore {
  package func textTitles() throws -> [String] {
    try database.all("SELECT title FROM kept_text ORDER BY title COLLATE NOCASE") { $0.string(0) }
  }

  package func text(titled title: String) throws -> KeptText? {
    let place = try value(of: Self.place(title)).flatMap { Int($0) } ?? 0
    return try database.one("SELECT body FROM kept_text WHERE title = ?", [title]) {
      KeptText(title: title, body: $0.string(0), place: place)
    }
  }

  /// The title of the text with these very words.
  package func titleOfText(withBody body: String) throws -> String? {
    try database.one("SELECT title FROM kept_text WHERE body = ?", [body]) { $0.string(0) }
  }

  /// The title of the text that was last read from this file.
  package func titleOfText(from path: String) throws -> String? {
    try textTitles().first { try value(of: Self.source($0)) == path }
  }

  /// Adds a text, or gives the one of this title a new body.
  package func keep(_ text: KeptText, from path: String?) throws {
    try database.execute(
      """
      INSERT INTO kept_text VALUES (?1, ?2)
      ON CONFLICT DO UPDATE SET body = ?2 WHERE body <> ?2
      """, [text.title, text.body])
    try set(Self.place(text.title), to: String(text.place))
    if let path { try set(Self.source(text.title), to: path) }
  }

  /// Returns false at once while another program writes.
  package func setPlace(_ place: Int, inTextTitled title: String) throws -> Bool {
    try setUnlessBusy(Self.place(title), to: String(place))
  }

  package func deleteText(titled title: String) throws {
    try database.execute("DELETE FROM kept_text WHERE title = ?", [title])
    try database.execute(
      "DELETE FROM property WHERE key IN (?, ?)", [Self.place(title).key, Self.source(title).key])
  }

  /// Frees a title for the text with `body`, by giving a number to another text that has it.
  func makeRoom(forTextTitled title: String, body: String) throws {
    guard var other = try text(titled: title), other.body != body else { return }
    other.title = try title.numbered { try text(titled: $0) != nil }
    try keep(other, from: value(of: Self.source(title)))
    try deleteText(titled: title)
  }

  package func correctedReadings() throws -> [CorrectedReading] {
    try database.all("SELECT context, word, tags FROM corrected_reading ORDER BY context") {
      CorrectedReading(context: $0.string(0), word: $0.string(1), tags: $0.string(2))
    }
  }

  package func keep(_ correction: CorrectedReading) throws {
    try database.execute(
      """
      INSERT INTO corrected_reading VALUES (?1, ?2, ?3)
      ON CONFLICT DO UPDATE SET word = ?2, tags = ?3 WHERE (word, tags) <> (?2, ?3)
      """, [correction.context, correction.word, correction.tags])
  }

  package func deleteCorrectedReading(in context: String) throws {
    try database.execute("DELETE FROM corrected_reading WHERE context = ?", [context])
  }

  private static func place(_ title: String) -> Property { Property("text.place.\(title)") }
  private static func source(_ title: String) -> Property { Property("text.source.\(title)") }
}
