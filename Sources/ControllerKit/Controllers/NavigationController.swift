/// A stack of controllers. Its title is the path to the top one, and Esc goes back a step.
open class NavigationController: ViewController {
  public init(rootViewController: ViewController) {
    super.init()
    addChild(rootViewController)
  }

  package var topViewController: ViewController { children[children.count - 1] }

  open override var title: String? {
    get { children.compactMap(\.title).joined(separator: " › ") }
    set { children[0].title = newValue }
  }

  open override var subtitle: String? {
    get { topViewController.subtitle }
    set { topViewController.subtitle = newValue }
  }

  open override var supportedOrientations: Set<Orientation> {
    topViewController.supportedOrientations
  }

  open override func preferredContentSize(fitting available: Size) -> Size {
    topViewController.preferredContentSize(fitting: available)
  }

  open override func loadView() -> View { ContainerView() }

  open override func viewDidLoad() {
    transition(from: nil, to: topViewController, in: view)
    topViewController.didMove(toParent: self)
  }

  package func pushViewController(_ controller: ViewController, animated: Bool = true) {
    let (container, covered) = (view, topViewController)
    if animated { slide(.slideLeft) }
    addChild(controller)
    transition(from: covered, to: controller, in: container)
    controller.didMove(toParent: self)
  }

  /// Removes the top controller, unless it is the only one.
  package func popViewController(animated: Bool = true) {
    guard children.count > 1 else { return }
    let popped = topViewController
    if animated { slide(.slideRight) }
    popped.willMove(toParent: nil)
    transition(from: popped, to: children[children.count - 2], in: view)
    popped.removeFromParent()
  }

  open override var keyCommands: [KeyCommand] {
    guard children.count > 1 else { return [] }
    return [
      KeyCommand(.escape, .left, title: "back", help: "Go back", priority: .high) {
        self.popViewController()
      }
    ].listed(under: .moving)
  }

  /// A sheet changes size with its content, so that there is no one area in which to slide.
  private func slide(_ motion: Transition.Motion) {
    if outermostAncestor.modalPresentationStyle == .fullScreen { view.animate(motion) }
  }
}

extension ViewController {
  /// The nearest navigation controller that contains this one.
  package var navigationController: NavigationController? {
    parent as? NavigationController ?? parent?.navigationController
  }
}
