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
    super.init(viewControllers: FormSection.sections(of: forms).map(FormSectionController.init))
    title = entry.text.onOneLine
    subtitle = [forms.marksLength ? nil : "macrons not marked", entry.inflectionClass]
      .compactMap(\.self).joined(separator: " · ")
  }
}

/// One tab: tables that scroll.
private final class FormSectionController: ViewController {
  private let textView = TextView()

  init(section: FormSection) {
    super.init()
    title = section.title
    textView.setLines { FormTypesetter(width: $0).lines(for: section.tables) }
  }

  override func viewDidLoad() {
    view.addSubview(textView)
    textView.becomeFirstResponder()
  }

  override func viewWillLayoutSubviews() {
    textView.frame = view.bounds.inset(top: view.bounds.height > 12 ? 1 : 0, left: 1)
  }
}
