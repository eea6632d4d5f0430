import ControllerKit
import Library
import Study

/// A sheet with a row for each setting. Nothing is kept until all of them are valid.
final class SettingsController: FormController {
  private let didChange: () throws -> Void
  private let library: Library
  private let fields: [Field]

  private struct Field {
    let key: Settings.Key
    let row: FormRow
    let text: () -> String

    init(_ key: Settings.Key, of settings: Settings) {
      self.key = key
      let value = settings[key]
      let name = key.rawValue.replacing("-", with: " ")
      let label = name.prefix(1).uppercased() + name.dropFirst()
      if key == .forms {
        let row = FormChoiceRow(settings.forms)
        (self.row, text) = (row, { row.choice.description })
      } else if let choices = key.choices {
        let row = ChoiceRow(label, choices: choices, value: value, hint: "\(key.summary).") { $0 }
        (self.row, text) = (row, { row.value })
      } else {
        let row = TextRow(label, text: value, hint: "\(key.summary): \(key.allowed).")
        (self.row, text) = (row, { row.text })
      }
    }
  }

  init(library: Library, didChange: @escaping () throws -> Void) {
    self.didChange = didChange
    self.library = library
    fields = Settings.Key.allCases.map { Field($0, of: library.settings) }
    super.init(title: "Settings", submitTitle: "save")
    rows = fields.map(\.row)
  }

  override func submit() throws {
    let changed = fields.filter { $0.text() != library.settings[$0.key] }
    var checked = library.settings
    for field in changed {
      focus(field.row)
      try checked.set(field.key, to: field.text())
    }
    for field in changed { try library.change(field.key, to: field.text()) }
    if !changed.isEmpty { showNotice(StyledText("Settings saved.", style: .secondary)) }
    dismiss()
    try didChange()
  }
}
