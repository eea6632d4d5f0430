/// What a step of idle work says about the rest.
package enum IdleProgress {
  case unfinished
  case finished
}

/// Work that a controller has put off until no key waits.
final class IdleWork {
  let step: () throws -> IdleProgress

  init(step: @escaping () throws -> IdleProgress) { self.step = step }
}

extension ViewController {
  /// Calls `step` again and again while no key waits, drawing after each, until it has finished.
  ///
  /// A step should take a few milliseconds. The work replaces any that the controller had, rests
  /// while the controller is off screen, and ends if it throws. It is kept, so capture weakly.
  package func performWhenIdle(_ step: @escaping () throws -> IdleProgress) {
    idleWork = IdleWork(step: step)
  }

  /// Whether the user is waiting, for which a long step of idle work should break off.
  package var isEventWaiting: Bool { window?.application?.terminal.isEventWaiting == true }

  package func cancelIdleWork() {
    idleWork = nil
  }

  /// Draws the screen now, to show progress in the middle of long work.
  package func displayNow() {
    window?.application?.displayNow()
  }

  /// Shows a line above the toolbar until the next key, or with nil no longer. Call it before
  /// dismissing.
  package func showNotice(_ text: StyledText?) {
    window?.notice = text
  }

  /// Does work where it is not possible to throw, and shows the user any error.
  package func reportingErrors(_ work: () throws -> Void) {
    do { try work() } catch { report(error) }
  }

  func report(_ error: any Error) {
    heldErrors.append(error)
    reportHeldErrors()
  }

  func reportHeldErrors() {
    guard let window else { return }
    window.unshownErrors += heldErrors
    heldErrors = []
  }

  /// This controller or the first of its descendants on screen that has idle work.
  var idleWorker: ViewController? {
    idleWork != nil ? self : visibleChildren.lazy.compactMap(\.idleWorker).first
  }

  func performIdleStep() throws {
    guard let work = idleWork else { return }
    var progress = IdleProgress.finished
    // The step may have put other work in its own place.
    defer { if progress == .finished, idleWork === work { idleWork = nil } }
    progress = try work.step()
  }
}
