/// The run loop: it takes events from a terminal, hands them to the window, and draws the result.
package final class Application: Responder {
  package let window: Window
  /// The commands that work on every screen, such as help.
  package var globalKeyCommands: (Window) -> [KeyCommand] = { _ in [] }
  package private(set) var isTerminated = false

  let terminal: any Terminal
  private var restoration: StateRestoration?
  private var transition: Transition?
  private var lastFrame: CellGrid?

  /// Nothing loads or draws until `run()`. With a store, state is saved there as it changes.
  package init(
    rootViewController: ViewController, terminal: any Terminal,
    restorationStore: (any RestorationStore)? = nil
  ) {
    window = Window(rootViewController: rootViewController)
    self.terminal = terminal
    restoration = restorationStore.map(StateRestoration.init)
    super.init()
    window.application = self
  }

  package override var keyCommands: [KeyCommand] {
    globalKeyCommands(window).listed(under: .everywhere)
  }

  /// Brings back the controllers as they were last saved. Call it before `run()`.
  package func restoreState() {
    reportingErrors { try restoration?.restore(window.rootViewController) }
  }

  /// Runs until the application is terminated, or an in-memory terminal is out of events.
  package func run() {
    window.screenSize = terminal.size
    window.rootViewController.hostWindow = window
    window.updatePresentations()
    while !isTerminated {
      display()
      saveState()
      guard waitAndRespond() else { return }
    }
    saveState()
  }

  /// Ends `run()` once the present event has been handled.
  package func terminate() {
    isTerminated = true
  }

  // MARK: Events

  /// Handles an event, or does a step of what is pending. False means that no event will come.
  private func waitAndRespond() -> Bool {
    let worker = window.shownControllers.reversed().lazy.compactMap(\.idleWorker).first
    let isBusy = worker != nil || !window.unshownErrors.isEmpty
    let timeout: Duration? = transition != nil ? Transition.frameInterval : isBusy ? .zero : nil
    if let event = terminal.nextEvent(timeout: timeout) {
      transition = nil
      reportingErrors { try handle(event) }
      return true
    }
    if transition == nil { reportingErrors { try worker?.performIdleStep() } }
    return timeout != nil
  }

  private func handle(_ event: Event) throws {
    switch event {
    case .quit:
      terminate()
    case .resize:
      window.screenSize = terminal.size
    case _ where window.isTooSmall:
      break  // Nobody should answer a question that they cannot see.
    case .key(let key):
      window.notice = nil
      try window.press(key)
    case .paste(let text):
      window.notice = nil
      try window.paste(text)
    case .click(let point):
      window.notice = nil
      try window.click(at: point)
    case .scroll(let notches, let point):
      try window.scroll(by: notches, at: point)
    }
  }

  // MARK: Drawing

  private func display() {
    showErrors()
    if let (motion, area) = window.requestedTransition, let lastFrame {
      transition = Transition(motion, in: area, from: lastFrame)
    }
    window.requestedTransition = nil
    let frame = window.render()
    let step = transition?.nextFrame(toward: frame)
    if step == nil { transition = nil }
    terminal.show(step ?? frame)
    lastFrame = frame
  }

  func displayNow() {
    transition = nil
    window.requestedTransition = nil
    window.screenSize = terminal.size
    display()
  }

  private func saveState() {
    reportingErrors { try restoration?.saveIfChanged(window.rootViewController) }
  }

  // MARK: Errors

  private func reportingErrors(_ work: () throws -> Void) {
    do { try work() } catch { window.unshownErrors.append(error) }
  }

  /// The one place where errors meet the user.
  private func showErrors() {
    var messages: [String] = []
    for message in window.unshownErrors.map({ "\($0)" }) where !messages.contains(message) {
      messages.append(message)
    }
    window.unshownErrors = []
    guard !messages.isEmpty else { return }
    let text = StyledText(messages.joined(separator: "\n\n"))
    window.rootViewController.present(AlertController(title: "That did not work", message: text))
  }
}
