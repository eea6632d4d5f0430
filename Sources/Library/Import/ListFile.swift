import Files
import Study
import WordLists

/// A file that has been read, and is ready to be imported.
package struct ListFile: Sendable {
  /// The file as messages name it.
  package let title: String
  /// Nil for standard input, which is never a new version of anything.
  let name: ListName?
  package let list: WordList

  /// The deck that the list goes into unless the user names another.
  package var deckName: String {
    name.flatMap { TypedText.optional($0.stem) } ?? "Imported"
  }

  /// Whether the terms say which deck each belongs in, as those of Tabella's own exports do.
  /// A table of one deck is a list like any other, and is named after its file.
  var namesDecks: Bool {
    guard list.archive == nil else { return true }
    guard let first = list.terms.first?.deck else { return false }
    return list.terms.contains { $0.deck ?? first != first }
  }
}

extension Library {
  /// Reads the word list at a path, where `-` stands for standard input. It changes nothing.
  package func readList(at path: String, options: ListReader.Options = .init()) throws -> ListFile {
    let isFile = path != "-"
    let title = isFile ? CellText.cleaned(path.legible) : "standard input"
    let reader = ListReader(options: options, calendar: calendar)
    return ListFile(
      title: title,
      name: isFile ? title.split(separator: "/").last.map { ListName(String($0)) } : nil,
      list: try reader.read(InputFile.bytes(at: path, named: title), named: title))
  }
}
