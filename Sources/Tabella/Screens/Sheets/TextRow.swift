import ControllerKit
import Latin

/// A row of a form with text to type.
final class TextRow: FormRow {
  private static let lineBreak = "↵"

  let field = TextField()

  /// With `typesMacrons`, an underscore after a vowel makes it long.
  init(
    _ label: String, text: String = "", placeholder: String = "", hint: String? = nil,
    typesMacrons: Bool = false
  ) {
    super.init(label, hint: hint)
    field.text = text
    field.placeholder = placeholder
    if typesMacrons { field.inputTransform = Spelling.expandingTypedMacrons }
    field.onChange = { [unowned self] _ in form?.userDidChange(self) }
    addSubview(field)
  }

  var text: String {
    get { field.text }
    set { field.text = newValue }
  }

  /// The text, for one that may have several lines. In the field a line break stands as a mark.
  var multilineText: String {
    get { text.replacing(Self.lineBreak, with: "\n") }
    set { text = newValue.replacing("\n", with: Self.lineBreak) }
  }

  override var focusView: View { field }

  override func layoutSubviews() {
    field.frame = valueFrame
  }
}
