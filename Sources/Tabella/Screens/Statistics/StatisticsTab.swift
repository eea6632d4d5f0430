import ControllerKit

/// A tab of the statistics, whose content keeps a margin above it and a width that reads well.
class StatisticsTab: ViewController {
  private static let greatestWidth = 112

  private let content: View

  init(title: String, content: View) {
    self.content = content
    super.init()
    self.title = title
  }

  override func viewDidLoad() {
    view.addSubview(content)
    content.becomeFirstResponder()
  }

  override func viewDidLayoutSubviews() {
    let bounds = view.bounds
    content.frame = bounds.inset(
      top: bounds.height >= 14 ? 1 : 0, right: max(0, bounds.width - Self.greatestWidth))
  }
}
