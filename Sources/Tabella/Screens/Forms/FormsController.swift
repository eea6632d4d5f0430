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
    let caution: [StyledText] =
      entry.formsCaution.map { [StyledText($0, style: .note), ""] } ?? []
    super.init(
      viewControllers: FormSection.sections(of: forms).map { section in
        TextPageController(title: section.title) { width in
          caution.flatMap { $0.wrapped(to: width) }
            + FormTypesetter(width: width).lines(for: section.tables)
        }
      })
    title = entry.text.onOneLine
    subtitle = [forms.marksLength ? nil : "macrons not marked", entry.inflectionClass]
      .compactMap(\.self).joined(separator: " · ")
  }
}
