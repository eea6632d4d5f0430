import ControllerKit
import Library
import Study
import WordStore

/// Assembles the full-screen program.
enum Screens {
  /// The screen that the program opens on. Leaving a drill or a review leads to the cards.
  enum Start {
    /// The current deck, with whatever was open when the program last ended.
    case cards
    case drill(DrillSession)
    /// Without `answering`, answers are given as the deck's course says.
    case review(ReviewRequest, answering: Answering?)
    case reader(Reading)
  }

  /// Runs on the user's terminal until they quit.
  static func run(library: Library, start: Start) throws {
    let errands = try Errands(library: library)
    defer { errands.finish(on: StandardConsole()) }
    try CursesTerminal.withTerminal { curses in
      let terminal = RestingTerminal(curses)
      let application = try application(library: library, start: start, terminal: terminal)
      if let root = application.window.rootViewController as? RootViewController {
        terminal.userDidPause = { [unowned root] in errands.attend(on: root) }
      }
      application.run()
    }
  }

  static func application(
    library: Library, start: Start, terminal: any Terminal
  ) throws -> Application {
    let root = try RootViewController(library: library)
    let application = Application(
      rootViewController: root, terminal: terminal,
      restorationStore: SavedScreens(library: library))
    application.window.animatesTransitions = library.settings.animates
    application.globalKeyCommands = {
      CommandListController.keyCommands(for: $0) + HelpController.keyCommands(for: $0)
    }
    application.restoreState()
    switch start {
    case .cards:
      break
    case .drill(let session):
      root.drill(session)
    case .review(let request, let answering):
      root.dismiss()
      try root.reload()
      try root.review(request, answering: answering)
    case .reader(let reading):
      root.dismiss()
      root.present(try ReaderController(reading: reading, library: library))
    }
    return application
  }
}

/// Keeps the state of the screens in the word store.
private struct SavedScreens: RestorationStore {
  let library: Library

  func loadState() throws -> String? {
    try library.savedScreens()
  }

  func saveState(_ state: String) throws -> Bool {
    try library.keepSavedScreens(state)
  }
}
