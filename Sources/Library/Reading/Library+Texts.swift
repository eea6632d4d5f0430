import Files
import Latin
import Passages
import Study
import WordLists
import WordStore

/// A text to read: a file's, or one that the store keeps.
package struct SourceText: Sendable {
  package let kept: KeptText
  /// The file as the user named it; nil for a kept text.
  let path: String?

  /// What a message calls it.
  var name: String { path == "-" ? "standard input" : path ?? kept.title }
}

extension SourceText {
  package init(title: String, body: String) {
    self.init(kept: KeptText(title: title, body: body), path: nil)
  }
}

extension Library {
  /// The text of a file, or else the kept text of this title.
  package func text(named name: String) throws -> SourceText {
    do {
      let file = Spelling.composed(String(name.split(separator: "/").last ?? ""))
      let stem = file.dropFirst().lastIndex(of: ".").map { String(file[..<$0]) } ?? file
      let kept = KeptText(title: name == "-" ? "Text" : stem, body: try TextFile.text(at: name))
      return SourceText(kept: kept, path: name)
    } catch {
      guard let title = try findTitle(name) else { throw error }
      return try keptText(titled: title)
    }
  }

  /// The title may be in any case, and with or without macrons.
  package func keptText(titled title: String) throws -> SourceText {
    guard let kept = try findTitle(title).flatMap(store.text(titled:)) else {
      throw ReadingError.noSuchText(title, titles: try store.textTitles())
    }
    return SourceText(kept: kept, path: nil)
  }

  /// Keeps a text, and gives it as it is kept: under its title, with the place where it was left.
  ///
  /// A file that has been edited takes the place of what it held before.
  func keep(_ text: SourceText) throws -> SourceText {
    guard !store.isReadOnly else { return text }
    let path = text.path.flatMap(FileSystem.resolved)
    return try store.write {
      let title =
        try store.titleOfText(withBody: text.kept.body) ?? path.flatMap(store.titleOfText(from:))
        ?? freeTitle(like: text.kept.title)
      let place = try store.text(titled: title)?.place ?? text.kept.place
      let kept = KeptText(title: title, body: text.kept.body, place: place)
      try store.keep(kept, from: path)
      try store.set(Self.lastText, to: title)
      return SourceText(kept: kept, path: text.path)
    }
  }

  /// The title of the text that was opened last.
  package func lastTextTitle() throws -> String? { try store.value(of: Self.lastText) }

  /// How much of a kept text the user knows, and how far into it they are. It reads the whole text.
  package func standing(inTextTitled title: String) throws
    -> (coverage: Reading.Coverage, percentRead: Int)
  {
    let text = try keptText(titled: title)
    let reading = try Reading(Passage(text.kept.body), of: text, in: self)
    return (reading.coverage, reading.place * 100 / max(1, reading.passage.tokens.count - 1))
  }

  package func delete(_ text: SourceText) throws {
    try undoably("the deletion of the text “\(text.kept.title)”") {
      try store.deleteText(titled: text.kept.title)
    }
  }

  /// Takes in the texts and corrected readings of an export.
  func restoreTexts(of archive: Snapshot) throws {
    for var text in archive.texts where try store.titleOfText(withBody: text.body) == nil {
      text.title = try freeTitle(like: text.title)
      try store.keep(text, from: nil)
    }
    for correction in archive.correctedReadings { try store.keep(correction) }
  }

  private static let lastText = WordStore.Property("text.last")

  private func findTitle(_ title: String) throws -> String? {
    let titles = try store.textTitles()
    return titles.first { $0 == title }
      ?? titles.first { Spelling.folded($0) == Spelling.folded(title) }
  }

  private func freeTitle(like wanted: String) throws -> String {
    let base =
      TypedText.optional(wanted.split(whereSeparator: \.isWhitespace).joined(separator: " "))
      ?? "Text"
    return try base.numbered { try findTitle($0) != nil }
  }
}
