import ControllerKit

/// A row of a form with one of several values. It shows them all where they fit.
final class ChoiceRow<Value: Equatable>: FormRow {
  private let choices: [Value]
  private let title: (Value) -> String
  private var index: Int

  /// A `value` that is not among the choices gives way to the first of them.
  init(
    _ label: String, choices: [Value], value: Value, hint: String? = nil,
    title: @escaping (Value) -> String
  ) {
    precondition(!choices.isEmpty, "There must be something to choose.")
    self.choices = choices
    self.title = title
    index = choices.firstIndex(of: value) ?? 0
    super.init(label, hint: hint)
  }

  var value: Value {
    get { choices[index] }
    set { index = choices.firstIndex(of: newValue) ?? index }
  }

  override var keyCommands: [KeyCommand] {
    [
      KeyCommand(.left, title: "change", help: "Previous choice") { self.choose(self.index - 1) },
      KeyCommand(.right, .space, title: "change", help: "Next choice") {
        self.choose(self.index + 1)
      },
    ]
  }

  override func mouseDown(at point: Point) throws -> Bool {
    form?.focus(self)
    guard valueFrame.contains(point) else { return true }
    var x = point.x - valueFrame.minX
    guard let segments else {
      choose(x < 2 ? index - 1 : index + 1)
      return true
    }
    let clicked = segments.firstIndex { segment in
      x -= segment.width + 2
      return x < 0
    }
    if let clicked { choose(clicked) }
    return true
  }

  override func draw(with painter: Painter) {
    super.draw(with: painter)
    let arrows: Style = isFocused ? .accent : .secondary
    let stepper =
      StyledText("‹ ", style: arrows) + StyledText(title(value)).truncated(to: valueFrame.width - 4)
      + StyledText(" ›", style: arrows)
    painter.draw(segments?.joined(separator: "  ") ?? stepper, in: valueFrame)
  }

  /// Every choice as a radio button, or nil if they do not fit.
  private var segments: [StyledText]? {
    guard choices.count <= 5 else { return nil }
    let segments = choices.indices.map { position in
      position == index
        ? StyledText("● ", style: .accent) + StyledText(title(choices[position]))
        : StyledText("○ \(title(choices[position]))", style: .secondary)
    }
    return segments.joined(separator: "  ").width <= valueFrame.width ? segments : nil
  }

  private func choose(_ position: Int) {
    index = (position + choices.count) % choices.count
    form?.userDidChange(self)
  }
}
