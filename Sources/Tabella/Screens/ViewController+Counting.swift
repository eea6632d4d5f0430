import ControllerKit
import WordStore

/// Figures that take the longer to find the more the store holds. No key waits for them.
///
/// A controller counts one thing at a time, as its idle work. The closures are kept, so capture
/// weakly.
extension ViewController {
  /// How often the store may ask whether to go on before a count is put off: a few milliseconds.
  private static let patience = 20

  /// Shows the figures in the next frame if they are quickly found, and otherwise when they are.
  func count<Figures>(
    in store: WordStore, _ find: @escaping () throws -> Figures,
    then show: @escaping (Figures) throws -> Void
  ) {
    cancelIdleWork()
    var patience = Self.patience
    func isTooSlow() -> Bool {
      patience -= 1
      return patience < 0
    }
    reportingErrors {
      guard let figures = try store.read(abandoningIf: isTooSlow, find) else {
        return countWhenIdle(in: store, find, then: show)
      }
      try show(figures)
    }
  }

  /// Finds the figures while no key waits. A key breaks that off, and it begins again afterwards.
  func countWhenIdle<Figures>(
    in store: WordStore, _ find: @escaping () throws -> Figures,
    then show: @escaping (Figures) throws -> Void
  ) {
    performWhenIdle { [unowned self] in
      guard let figures = try store.read(abandoningIf: { self.isEventWaiting }, find) else {
        return .unfinished
      }
      try show(figures)
      return .finished
    }
  }
}
