/// One line of text to edit. While it is first responder every printable key is text.
///
/// Enter, Esc and the vertical arrows pass up the chain. The hooks are kept, so capture weakly.
package final class TextField: View {
  /// Stands before the text, such as `/ `.
  package var prompt = StyledText()
  /// Shows while there is no text.
  package var placeholder = ""
  /// Rewrites the text before the cursor after each typed character, as from `a_` to `ā`.
  package var inputTransform: ((String) -> String)?
  /// Gives the text to which Tab completes the present one. Without it Tab passes up the chain.
  package var completion: ((String) throws -> String)?
  /// Called when the user has changed the text.
  package var onChange: ((String) throws -> Void)?

  private var beforeCursor = ""
  private var afterCursor = ""

  /// Setting the text puts the cursor at its end.
  package var text: String {
    get { beforeCursor + afterCursor }
    set { (beforeCursor, afterCursor) = (newValue, "") }
  }

  // MARK: Editing

  private static let editingKeys: Set<Key> = [
    .backspace, .delete, .left, .right, .home, .end,
    .control("a"), .control("e"), .control("k"), .control("u"), .control("w"),
  ]

  package override var keyCommands: [KeyCommand] {
    guard let completion else { return [] }
    return [
      KeyCommand(.tab, title: "complete") {
        try self.notifyingOfChange { self.text = try completion(self.text) }
      }
    ]
  }

  package override func acceptsInput(_ key: Key) -> Bool {
    if case .character = key { true } else { Self.editingKeys.contains(key) }
  }

  package override func insert(_ key: Key) throws {
    try notifyingOfChange { edit(with: key) }
  }

  /// The lines of a paste are joined by semicolons, and its control characters are left out.
  package override func insert(pasted text: String) throws -> Bool {
    let line = text.split(whereSeparator: \.isNewline).joined(separator: "; ")
      .replacing("\t", with: " ").unicodeScalars.filter {
        $0.properties.generalCategory != .control
      }
    try notifyingOfChange { beforeCursor += String(line) }
    return true
  }

  private func notifyingOfChange(_ change: () throws -> Void) throws {
    let old = text
    try change()
    if text != old { try onChange?(text) }
  }

  private func edit(with key: Key) {
    switch key {
    case .character(let character):
      beforeCursor.append(character)
      if let inputTransform { beforeCursor = inputTransform(beforeCursor) }
    case .backspace: _ = beforeCursor.popLast()
    case .delete: afterCursor = String(afterCursor.dropFirst())
    case .left: moveCursor(to: beforeCursor.count - 1)
    case .right: moveCursor(to: beforeCursor.count + 1)
    case .home, .control("a"): moveCursor(to: 0)
    case .end, .control("e"): moveCursor(to: text.count)
    case .control("k"): afterCursor = ""
    case .control("u"): beforeCursor = ""
    case .control("w"):
      while beforeCursor.last == " " { beforeCursor.removeLast() }
      while let last = beforeCursor.last, last != " " { beforeCursor.removeLast() }
    default: break
    }
  }

  private func moveCursor(to offset: Int) {
    let whole = text
    beforeCursor = String(whole.prefix(max(0, offset)))
    afterCursor = String(whole.dropFirst(max(0, offset)))
  }

  package override func mouseDown(at point: Point) throws -> Bool {
    guard isFirstResponder else { return false }
    var remaining = point.x - textArea.minX + scrolledColumns
    let passed = text.prefix { character in
      remaining -= String(character).cellWidth
      return remaining >= 0
    }
    moveCursor(to: passed.count)
    return true
  }

  // MARK: Drawing

  private var textArea: Rect { bounds.row(0).inset(left: prompt.width) }

  /// How far the text has moved left to keep the cursor in view.
  private var scrolledColumns: Int { max(0, beforeCursor.cellWidth - textArea.width + 1) }

  package override func draw(with painter: Painter) {
    painter.draw(prompt, at: .zero)
    if text.isEmpty { painter.draw(StyledText(placeholder, style: .secondary), in: textArea) }
    guard isFirstResponder else { return painter.draw(StyledText(text), in: textArea) }
    let painter = painter.clipped(to: textArea)
    painter.draw(StyledText(text), at: Point(x: -scrolledColumns, y: 0))
    if scrolledColumns > 0 { painter.draw(StyledText("…", style: .secondary), at: .zero) }
    painter.showCursor(at: Point(x: beforeCursor.cellWidth - scrolledColumns, y: 0))
  }
}
