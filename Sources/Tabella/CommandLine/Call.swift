import Latin
import Library
import Study
import WordStore

/// One run of a command: its arguments, its streams and the way to its store.
final class Call {
  let arguments: Arguments
  let console: any Console
  let program: Program
  let clock: Clock
  /// Takes a large value that the end of the process frees sooner than freeing it piece by piece.
  let keepUntilExit: (any Sendable) -> Void
  private(set) var backup: DailyBackup?

  init(
    arguments: Arguments, console: any Console, program: Program, clock: Clock,
    keepUntilExit: @escaping (any Sendable) -> Void
  ) {
    self.arguments = arguments
    self.console = console
    self.program = program
    self.clock = clock
    self.keepUntilExit = keepUntilExit
  }

  /// Whether to work line by line: when asked to, and without a terminal.
  var isPlain: Bool { arguments.has(.plain) || !console.isInteractive }

  /// The terms that `--lesson`, `--tag` and `--pos` choose.
  var filter: TermFilter {
    get throws {
      TermFilter(
        lessons: arguments[.lesson].map(LessonFilter.written),
        tag: arguments[.tag].map(Spelling.composed),
        partOfSpeech: try arguments.choice(.pos, among: PartOfSpeech.allCases))
    }
  }

  var storePath: String {
    get throws {
      if arguments[.db] == "" { throw UsageError("--db needs the path of a file.") }
      if let path = arguments[.db] ?? console.variable("TABELLA_DB") { return path }
      let home = console.variable("HOME").map { $0 + "/.local/share" }
      // The XDG specification says to ignore a relative path.
      let chosen = console.variable("XDG_DATA_HOME").flatMap { $0.hasPrefix("/") ? $0 : nil }
      guard let data = chosen ?? home else {
        throw Failure("HOME is not set, so there is no place for the store. Name one with --db.")
      }
      return data + "/tabella/words.sqlite"
    }
  }

  /// Opens the store to read it.
  func openLibrary() throws -> Library {
    let library = try Library(path: storePath, clock: clock)
    library.speaker = Speaker(searchPath: console.variable("PATH"))
    if let warning = library.warningOfLostStore { console.remark(warning) }
    console.willWait = { [weak library] in library?.store.rest() }
    return library
  }

  /// Opens the store to check or copy it, when finding none is news.
  func openLibraryToInspect() throws -> Library {
    let library = try openLibrary()
    if library.store.isNew, library.warningOfLostStore == nil {
      console.remark("There was no store at \(library.store.file.path), so a new one was made.")
    }
    return library
  }

  /// Opens the store to study or change it, and starts the day's backup.
  func openLibraryForChanges() throws -> Library {
    let library = try openLibrary()
    backup = DailyBackup(of: library)
    return library
  }

  /// The deck that `--deck` names, or else the current one, saying which.
  func oneDeck(in library: Library) throws -> Deck {
    let deck = try library.deck(named: arguments[.deck])
    if !arguments.has(.deck) { console.remark("Deck: \(deck.name)") }
    return deck
  }

  /// The deck that `--deck` names, or else all of them.
  func decks(in library: Library) throws -> [Deck] {
    try arguments[.deck].map { [try library.deck(named: $0)] } ?? library.store.decks()
  }

  func finish() {
    do {
      try backup?.finish()
    } catch {
      console.remark("\(program.name): Today's backup could not be made. \(error)")
    }
  }
}
