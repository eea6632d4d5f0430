import ControllerKit

extension ViewController {
  /// Asks before a large step. Only `y` agrees, so that a stray Enter does no harm.
  func confirm(
    _ message: String, title: String, verb: String, then action: @escaping () throws -> Void
  ) {
    let alert = AlertController(
      title: title,
      message: StyledText(message) + "\n\n" + .hint("Press `y` to \(verb), or `n` to cancel."))
    alert.addAction("y", title: verb, handler: action)
    alert.addAction("n", title: "cancel") {}
    present(alert)
  }
}
