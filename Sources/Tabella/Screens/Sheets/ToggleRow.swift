import ControllerKit

/// A row of a form with a box to tick.
final class ToggleRow: FormRow {
  var isOn: Bool

  init(_ label: String, isOn: Bool, hint: String? = nil) {
    self.isOn = isOn
    super.init(label, hint: hint)
  }

  override var keyCommands: [KeyCommand] {
    [KeyCommand(.space, .left, .right, title: "tick", help: "Tick or untick", action: toggle)]
  }

  override func mouseDown(at point: Point) throws -> Bool {
    form?.focus(self)
    toggle()
    return true
  }

  override func draw(with painter: Painter) {
    super.draw(with: painter)
    painter.draw(
      isOn ? StyledText("[✓]", style: .accent) : StyledText("[ ]", style: .secondary),
      in: valueFrame)
  }

  private func toggle() {
    isOn.toggle()
    form?.userDidChange(self)
  }
}
