import ControllerKit
import Latin

/// The forms of one word, with a tab for each mood or degree.
final class FormsController: TabBarController {
  /// The tables of the entry, or a sheet that says why it has none.
  static func screen(for entry: Entry) -> ViewController {
    do {
      return FormsController(entry: entry, forms: try entry.forms())
    } catch {
      return AlertController(title: "Forms", message: StyledText("\(error)"))
    }
  }

  private init(entry: Entry, forms: [Form]) {
    super.init(
      viewControllers: FormSection.sections(of: forms).map { section in
        TextPageController(title: section.title) {
          FormTypesetter(width: $0).lines(for: section.tables)
        }
      })
    title = entry.text.onOneLine
    subtitle = [forms.marksLength ? nil : "macrons not marked", entry.inflectionClass]
      .compactMap(\.self).joined(separator: " · ")
  }
}
