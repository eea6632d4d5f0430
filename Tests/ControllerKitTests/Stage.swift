import ControllerKit
import KitTestSupport

/// An application on an in-memory terminal, already running.
final class Stage {
  let terminal: MemoryTerminal
  let application: Application

  init(_ root: ViewController, columns: Int = 40, rows: Int = 12, store: MemoryStore? = nil) {
    terminal = MemoryTerminal(columns: columns, rows: rows)
    application = Application(rootViewController: root, terminal: terminal, restorationStore: store)
    application.window.animatesTransitions = false
    application.restoreState()
    application.run()
  }

  var screen: String { terminal.text }
  var lines: [String] { terminal.frame.lines }

  func send(_ events: Event...) {
    for event in events { terminal.post(event) }
    application.run()
  }

  func press(_ keys: Key...) {
    for key in keys { send(.key(key)) }
  }

  func type(_ text: String) {
    for character in text { press(.character(character)) }
  }

  func resize(columns: Int, rows: Int) {
    terminal.resize(columns: columns, rows: rows)
    application.run()
  }
}

/// Keeps every state that it is given.
final class MemoryStore: RestorationStore {
  var states: [String] = []
  var failure: Failure?

  func loadState() throws -> String? { states.last }

  func saveState(_ state: String) throws -> Bool {
    if let failure { throw failure }
    states.append(state)
    return true
  }
}

struct Failure: Error, CustomStringConvertible {
  let description = "The disk is full."
}

/// The callbacks that some controllers have had, in order.
final class Journal {
  var entries: [String] = []

  /// The entries since the last look.
  func take() -> [String] {
    defer { entries = [] }
    return entries
  }
}

/// A controller that shows its name and notes its callbacks.
class Probe: ViewController {
  let label = Label()
  var commands: [KeyCommand] = []
  var orientations = Set(Orientation.allCases)
  private let journal: Journal?

  init(_ name: String, journal: Journal? = nil, style: ModalPresentationStyle = .fullScreen) {
    self.journal = journal
    super.init()
    title = name
    label.text = "view of \(name)"
    modalPresentationStyle = style
  }

  override var keyCommands: [KeyCommand] { commands }
  override var supportedOrientations: Set<Orientation> { orientations }

  override func preferredContentSize(fitting available: Size) -> Size { Size(width: 16, height: 1) }
  override func loadView() -> View { label }
  override func viewDidLoad() { note("didLoad") }
  override func viewWillAppear() { note("willAppear") }
  override func viewWillLayoutSubviews() { note("willLayout") }
  override func viewDidLayoutSubviews() { note("didLayout") }
  override func viewDidAppear() { note("didAppear") }
  override func viewWillDisappear() { note("willDisappear") }
  override func viewDidDisappear() { note("didDisappear") }
  override func willMove(toParent parent: ViewController?) {
    note(parent == nil ? "willLeave" : "willMove")
  }
  override func didMove(toParent parent: ViewController?) {
    note(parent == nil ? "didLeave" : "didMove")
  }

  private func note(_ callback: String) { journal?.entries.append("\(title ?? "") \(callback)") }
}
