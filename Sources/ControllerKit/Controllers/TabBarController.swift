/// Peers under a row of their titles. Each loads when it is first chosen, and keeps its state.
open class TabBarController: ViewController {
  private let tabBar = SegmentedBar()
  private let contentView = ContainerView()

  private var selectedIndex = 0

  public init(viewControllers: [ViewController]) {
    precondition(!viewControllers.isEmpty, "A tab bar controller needs a tab.")
    super.init()
    for controller in viewControllers {
      addChild(controller)
      controller.didMove(toParent: self)
    }
  }

  package var selectedViewController: ViewController { children[selectedIndex] }

  private func selectTab(at index: Int) {
    guard index != selectedIndex, children.indices.contains(index) else { return }
    let old = selectedViewController
    selectedIndex = index
    if viewIfLoaded != nil { transition(from: old, to: selectedViewController, in: contentView) }
  }

  open override func loadView() -> View {
    tabBar.preferredGap = 3
    tabBar.minimumGap = 2
    tabBar.onSelect = { [weak self] in self?.selectTab(at: $0) }
    let view = View()
    view.addSubviews(tabBar, contentView)
    transition(from: nil, to: selectedViewController, in: contentView)
    return view
  }

  open override func viewWillLayoutSubviews() {
    tabBar.titles = children.map { $0.title ?? "" }
    tabBar.selectedIndex = selectedIndex
    tabBar.frame = Rect(x: 0, y: 0, width: view.bounds.width, height: 2)
    contentView.frame = view.bounds.inset(top: 2)
  }

  open override var keyCommands: [KeyCommand] {
    let count = children.count
    guard count > 1 else { return [] }
    return [
      KeyCommand(.left, .backTab, title: "tabs", help: "Previous tab", priority: .high) {
        self.selectTab(at: (self.selectedIndex + count - 1) % count)
      },
      KeyCommand(.right, .tab, title: "tabs", help: "Next tab", priority: .high) {
        self.selectTab(at: (self.selectedIndex + 1) % count)
      },
    ]
  }
}
