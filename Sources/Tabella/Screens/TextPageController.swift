import ControllerKit

/// A screen or a tab of lines to read, which scroll.
class TextPageController: ViewController {
  private let textView = TextView()

  init(title: String, lines: @escaping (_ width: Int) -> [StyledText]) {
    super.init()
    self.title = title
    textView.setLines(lines)
  }

  override func viewDidLoad() {
    view.addSubview(textView)
    textView.becomeFirstResponder()
  }

  override func viewWillLayoutSubviews() {
    textView.frame = view.bounds.inset(top: view.bounds.height > 12 ? 1 : 0, left: 1)
  }
}
