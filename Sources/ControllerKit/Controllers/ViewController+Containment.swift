extension ViewController {
  /// Where a controller stands between its appearance callbacks.
  enum Appearance {
    case disappeared
    case appearing
    case appeared
    case disappearing
  }

  /// Takes ownership of a child. Add its view next, and then call its `didMove(toParent:)`.
  package func addChild(_ child: ViewController) {
    precondition(child.parent == nil, "A controller can have only one parent.")
    child.willMove(toParent: self)
    children.append(child)
    child.parent = self
  }

  /// Ends containment. Call `willMove(toParent: nil)` and remove the view first.
  package func removeFromParent() {
    parent?.children.removeAll { $0 === self }
    parent = nil
    didMove(toParent: nil)
  }

  /// Adds a child and shows it in place of another, which is removed, with every callback in order.
  package func replaceChild(
    _ old: ViewController?, with new: ViewController?, in container: View
  ) {
    guard old !== new else { return }
    old?.willMove(toParent: nil)
    if let new { addChild(new) }
    transition(from: old, to: new, in: container)
    old?.removeFromParent()
    new?.didMove(toParent: self)
  }

  /// Adds a child and shows its view in `container`.
  package func embed(_ child: ViewController, in container: View) {
    replaceChild(nil, with: child, in: container)
  }

  /// Swaps the view of one child for that of another; both remain children.
  package func transition(from old: ViewController?, to new: ViewController?, in container: View) {
    old?.beginAppearanceTransition(false)
    if appearance == .appeared || appearance == .appearing { new?.beginAppearanceTransition(true) }
    old?.viewIfLoaded?.removeFromSuperview()
    if let new { container.addSubview(new.view) }
    old?.endAppearanceTransition()
    guard appearance == .appeared else { return }
    window?.layoutIfPossible()
    new?.endAppearanceTransition()
  }

  var visibleChildren: [ViewController] { children.filter { $0.viewIfLoaded?.superview != nil } }

  func beginAppearanceTransition(_ isAppearing: Bool) {
    let isShowing = appearance == .appearing || appearance == .appeared
    guard isAppearing != isShowing else { return }
    _ = view
    appearance = isAppearing ? .appearing : .disappearing
    if isAppearing {
      reportHeldErrors()
      viewWillAppear()
    } else {
      viewWillDisappear()
    }
    for child in visibleChildren { child.beginAppearanceTransition(isAppearing) }
  }

  func endAppearanceTransition() {
    switch appearance {
    case .appearing:
      appearance = .appeared
      viewDidAppear()
    case .disappearing:
      appearance = .disappeared
      viewDidDisappear()
    case .appeared, .disappeared:
      return
    }
    for child in visibleChildren { child.endAppearanceTransition() }
  }
}
