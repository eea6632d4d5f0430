import Files
import Study
import WordLists

/// A file that has been read, and is ready to be imported.
package struct ListFile: Sendable {
  /// The file as messages name it.
  package let title: String
  /// Nil for standard input, which is never a new version of anything.
  let name: ListName?
  /// The absolute path; nil for what cannot be read a second time.
  let lastingPath: String?
  package let reading: ListReader.Options
  package private(set) var list: WordList
  /// The one deck of the file to which its list was cut down.
  private(set) var part: String?

  /// The deck that the list goes into unless the user names another.
  package var deckName: String {
    name.flatMap { TypedText.optional($0.stem) } ?? "Imported"
  }

  /// Whether the terms say which deck each belongs in, as those of Tabella's own exports do.
  /// A table of one deck is a list like any other, and is named after its file.
  var namesDecks: Bool {
    guard list.archive == nil else { return true }
    guard let first = list.terms.first?.deck else { return false }
    return reading.hasDeckPerSheet || list.terms.contains { $0.deck ?? first != first }
  }

  func keeping(part: String?) -> ListFile {
    guard let part else { return self }
    var file = self
    file.part = part
    file.list.terms.removeAll { $0.deck ?? deckName != part }
    return file
  }
}

/// A file whose bytes are held, so that even a pipe can be read in one way after another.
package struct OpenedFile {
  private let path: String
  private let title: String
  private let bytes: [UInt8]
  private let calendar: StudyCalendar

  fileprivate init(path: String, calendar: StudyCalendar) throws {
    self.path = path
    self.calendar = calendar
    title = path == "-" ? "standard input" : CellText.cleaned(path.legible)
    bytes = try InputFile.bytes(at: path, named: title)
  }

  /// The best reading, even if it is in doubt.
  package func preview(_ options: ListReader.Options) throws -> ListFile {
    let isFile = path != "-"
    return ListFile(
      title: title,
      name: isFile ? title.split(separator: "/").last.map { ListName(String($0)) } : nil,
      lastingPath: isFile ? FileSystem.absolutePath(ofFile: path) : nil, reading: options,
      list: try ListReader(options: options, calendar: calendar).read(bytes, named: title))
  }

  /// Refuses a reading that is in doubt.
  package func read(_ options: ListReader.Options) throws -> ListFile {
    let file = try preview(options)
    if let doubt = file.list.doubt { throw ListError(.doubt(doubt), file: title) }
    return file
  }
}

extension Library {
  /// The path `-` stands for standard input.
  package func openList(at path: String) throws -> OpenedFile {
    try OpenedFile(path: path, calendar: calendar)
  }

  /// Reads the word list at a path. It changes nothing.
  package func readList(at path: String, options: ListReader.Options = .init()) throws -> ListFile {
    try openList(at: path).read(options)
  }
}
