import Files
import Lexicon
import Study
import WordLists

/// The files that a class has handed in, read into a report. No store is opened for it.
package struct ClassFiles {
  package enum Failure: Error, Equatable, CustomStringConvertible {
    case unreadable(ListError)
    case noHistory(file: String)
    case noFiles(folder: String)
    case unknownDeck(String)

    package var description: String {
      switch self {
      case .unreadable(let error): "Cannot read \(error.file ?? "the file"): \(error.explanation)"
      case .noHistory(let file):
        "\(file) is a list without answers. A pupil hands in `tabella export -o NAME.json`."
      case .noFiles(let folder):
        "\(folder) has no .json or .apkg file. Put the pupils' exports there, each under their name."
      case .unknownDeck(let name): "No file has a deck “\(name)”."
      }
    }
  }

  package private(set) var report: ClassReport
  /// Why some files of a folder were passed over.
  package private(set) var warnings: [String] = []

  private let calendar: StudyCalendar
  private let deck: String?
  private var hasFoundDeck = false

  /// A folder stands for the exports in it. With `deck`, only the answers in that deck count.
  package init(at paths: [String], deck: String? = nil, clock: Clock) throws {
    calendar = StudyCalendar(utcOffset: clock.utcOffset)
    report = ClassReport(today: calendar.day(of: clock.now()))
    self.deck = deck.map(Library.comparable)
    let files = try paths.flatMap(Self.files)
    for file in files {
      do {
        try read(file, named: Self.name(of: file, among: files))
      } catch let failure as Failure where !paths.contains(file) {
        warnings.append(failure.description)
      }
    }
    if let deck, !hasFoundDeck { throw Failure.unknownDeck(deck) }
  }

  /// One file at a time is held, however large the class.
  private mutating func read(_ path: String, named name: String) throws {
    let title = CellText.cleaned(path.legible)
    let list: WordList
    do {
      list = try ListReader(calendar: calendar)
        .read(InputFile.bytes(at: path, named: title), named: title)
    } catch let error as ListError {
      throw Failure.unreadable(error)
    }
    // Only Tabella's JSON and Anki's notes have ids.
    guard list.archive != nil || list.terms.contains(where: { $0.id != nil }) else {
      throw Failure.noHistory(file: title)
    }
    let terms = list.terms.filter { deck == nil || $0.deck.map(Library.comparable) ?? deck == deck }
    hasFoundDeck = hasFoundDeck || !terms.isEmpty
    report.add(name, terms: terms) { Lexicon.builtIn.word(of: $0)?.id }
  }

  private static func files(at path: String) throws -> [String] {
    guard FileSystem.isFolder(path) else { return [path] }
    let names = FileSystem.names(in: path).filter {
      !$0.hasPrefix(".") && ExportFormat(path: $0)?.holdsHistory == true
    }
    guard !names.isEmpty else { throw Failure.noFiles(folder: path.legible) }
    return names.sorted { $0.lowercased() < $1.lowercased() }
      .map { path.hasSuffix("/") ? path + $0 : "\(path)/\($0)" }
  }

  /// The file's name without its extension, and with its folder where two would be alike.
  private static func name(of path: String, among paths: [String]) -> String {
    func name(of path: String, levels: Int) -> String {
      ListName(path.legible.split(separator: "/").suffix(levels).joined(separator: "/")).stem
    }
    let isShared = paths.count { name(of: $0, levels: 1) == name(of: path, levels: 1) } > 1
    return CellText.cleaned(name(of: path, levels: isShared ? 2 : 1))
  }
}
