/// Two panes side by side in landscape, or one above the other if it is too narrow for that. In
/// portrait the second floats over the first as a popover.
///
/// Keys go to the first pane either way. `preferredContentSize(fitting:)` gives the popover its
/// size, and lets the first pane ask for some of the second's width.
open class SplitViewController: ViewController {
  /// The second pane grows no wider than this, and gives up no room to become narrower.
  private static let secondaryWidths = 24...48

  package let primary: ViewController
  package let secondary: ViewController
  /// What the popover points at and keeps clear of, in the first pane's view; nil hides it.
  ///
  /// It is asked for after that pane has been laid out. It is kept, so capture weakly.
  package var popoverSourceRect: () -> Rect? = { nil }

  private let primaryPane = ContainerView()
  private let secondaryPane = PopoverView()

  public init(primary: ViewController, secondary: ViewController) {
    self.primary = primary
    self.secondary = secondary
    super.init()
  }

  /// Whether the second pane is a popover.
  package var isCollapsed: Bool { (window ?? view).bounds.size.orientation == .portrait }

  open override var childForFirstResponder: ViewController? { primary }

  open override func loadView() -> View {
    let view = View()
    view.addSubviews(primaryPane, secondaryPane)
    embed(primary, in: primaryPane)
    embed(secondary, in: secondaryPane)
    return view
  }

  open override func viewWillLayoutSubviews() {
    if isCollapsed {
      layOutPopover()
    } else if widestSecondary < Self.secondaryWidths.lowerBound {
      layOutStacked()
    } else {
      layOutSideBySide()
    }
  }

  /// The first pane keeps the greater part.
  private var widestSecondary: Int {
    min(view.bounds.width * 2 / 5, Self.secondaryWidths.upperBound)
  }

  /// The second pane has a third of the rows, and one for its rule.
  private func layOutStacked() {
    let height = view.bounds.height / 3 + 1
    primaryPane.frame = view.bounds.inset(bottom: height)
    secondaryPane.isHidden = false
    secondaryPane.dock(in: view.bounds.inset(top: view.bounds.height - height), at: .foot)
  }

  private func layOutSideBySide() {
    let left = view.bounds.width - primary.preferredContentSize(fitting: view.bounds.size).width - 1
    let width = min(widestSecondary, max(left, Self.secondaryWidths.lowerBound))
    primaryPane.frame = view.bounds.inset(right: width + 1)
    secondaryPane.isHidden = false
    secondaryPane.dock(in: view.bounds.inset(left: view.bounds.width - width), at: .side)
  }

  private func layOutPopover() {
    primaryPane.frame = view.bounds
    primaryPane.layoutTree()
    let source = popoverSourceRect()
    secondaryPane.isHidden = source == nil
    if let source { secondaryPane.float(secondary, pointingAt: source, in: view.bounds) }
  }
}
