import ControllerKit
import Latin

/// A row of a form with text to type.
final class TextRow: FormRow {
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

  override var focusView: View { field }

  override func layoutSubviews() {
    field.frame = valueFrame
  }
}
