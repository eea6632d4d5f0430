import ControllerKit

/// A line of a form: a label, and beside it a value that a subclass shows and changes.
class FormRow: View {
  let label: String
  /// Shows under the form while the row has the focus. Keys go between backticks.
  var hint: String?

  weak var form: FormController?
  var isFocused = false
  var valueColumn = 0

  init(_ label: String, hint: String? = nil) {
    self.label = label
    self.hint = hint
    super.init()
  }

  /// The view that takes the keys while the row has the focus.
  var focusView: View { self }
  /// The fewest and the most lines that the row can use.
  var heights: ClosedRange<Int> { 1...1 }
  /// The columns that the label needs, with the mark before it and the gap after.
  var labelWidth: Int { label.cellWidth + 4 }
  var valueFrame: Rect { bounds.row(0).inset(left: valueColumn) }

  override func draw(with painter: Painter) {
    let text =
      isFocused
      ? StyledText("› \(label)", style: .selected) : StyledText("  \(label)", style: .secondary)
    painter.draw(text, in: Rect(x: 0, y: 0, width: valueColumn - 1, height: 1))
  }

  override func mouseDown(at point: Point) throws -> Bool {
    form?.focus(self)
    return true
  }
}
