/// How a presented controller stands to its presenter.
package enum ModalPresentationStyle {
  /// Covers the presenter, which disappears.
  case fullScreen
  /// Floats in a box over the presenter, which does not disappear but gets no keys.
  case formSheet
}

extension ViewController {
  /// The controller that presented this one or its outermost ancestor.
  package var presentingViewController: ViewController? { outermostAncestor.presenter }

  /// Shows a controller over this one, or over whatever this one already presents.
  package func present(_ controller: ViewController, animated: Bool = true) {
    precondition(
      controller.parent == nil && controller.presenter == nil, "The controller is already in use.")
    let top = outermostAncestor.presentationChain.last ?? self
    top.presentedViewController = controller
    controller.presenter = top
    if animated, controller.modalPresentationStyle == .fullScreen { window?.animate(.cover) }
    window?.updatePresentations()
  }

  /// Dismisses all that this controller presents or, if that is nothing, the controller itself.
  package func dismiss(animated: Bool = true) {
    let ancestor = outermostAncestor
    let remaining = ancestor.presentedViewController == nil ? ancestor.presenter : ancestor
    guard let remaining, let dismissed = remaining.presentedViewController?.presentationChain
    else { return }
    if animated, dismissed.contains(where: { $0.modalPresentationStyle == .fullScreen }) {
      window?.animate(.uncover)
    }
    remaining.presentedViewController = nil
    remaining.window?.updatePresentations()
    for controller in dismissed {
      controller.presenter = nil
      controller.presentedViewController = nil
    }
  }

  var outermostAncestor: ViewController { parent?.outermostAncestor ?? self }

  /// This controller, the one that it presents, and so on.
  var presentationChain: [ViewController] {
    Array(sequence(first: self) { $0.presentedViewController })
  }
}
