/// A sheet with a message, and keys for what can be done about it. Esc always closes it.
package final class AlertController: ViewController {
  private let textView = TextView()
  private var actions: [KeyCommand] = []

  package init(title: String, message: StyledText) {
    super.init()
    self.title = title
    modalPresentationStyle = .formSheet
    textView.setText(message)
  }

  /// Adds a key that closes the alert and then runs `handler`. Without any, Enter just closes it.
  package func addAction(_ key: Key, title: String, handler: @escaping () throws -> Void) {
    actions.append(KeyCommand(key, title: title, priority: .high, action: handler))
  }

  package override func loadView() -> View { textView }

  package override func preferredContentSize(fitting available: Size) -> Size {
    let width = min(Self.sheetWidth, available.width)
    return Size(width: width, height: textView.height(forWidth: width))
  }

  package override var keyCommands: [KeyCommand] {
    guard !actions.isEmpty else {
      return [KeyCommand(.enter, .escape, title: "close", priority: .high) { self.dismiss() }]
    }
    return actions.map { action in
      KeyCommand(action.keys[0], title: action.title, priority: action.priority) {
        self.dismiss()
        try action.action()
      }
    }
  }
}
