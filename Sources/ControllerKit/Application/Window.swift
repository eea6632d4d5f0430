/// The top of the view tree. It shows the root controller and whatever is presented over it.
package final class Window: View {
  package let rootViewController: ViewController
  /// Whether pages slide and presented controllers cover.
  package var animatesTransitions = true

  package internal(set) weak var application: Application?
  var notice: StyledText?
  var unshownErrors: [any Error] = []
  /// The animation that the next frame should begin, with its area.
  var requestedTransition: (motion: Transition.Motion, area: Rect)?
  /// The topmost full-screen controller and the sheets over it.
  private(set) var shownControllers: [ViewController] = []

  private var isUpdatingPresentations = false
  private var isLayingOut = false

  /// The terminal's size. Views are never laid out smaller than the minimum, so they lose nothing.
  var screenSize = Size.zero {
    didSet {
      frame.size = Size(
        width: max(screenSize.width, Size.minimumWindow.width),
        height: max(screenSize.height, Size.minimumWindow.height))
    }
  }

  init(rootViewController: ViewController) {
    self.rootViewController = rootViewController
    super.init()
  }

  package override var next: Responder? { application }

  /// The controller that has the keys: the last one presented, or the root.
  package var topViewController: ViewController { shownControllers.last ?? rootViewController }

  /// Every command that can be given now, nearest first.
  package var activeKeyCommands: [KeyCommand] { firstResponder.reachableKeyCommands }

  /// Whether letters would now be taken as text.
  package var isEditingText: Bool { firstResponder.acceptsInput("a") }

  var firstResponder: Responder { topViewController.firstResponder }
  var isTooSmall: Bool { screenSize != frame.size }

  // MARK: Presentation

  /// Brings the views into line with the chain of presented controllers.
  func updatePresentations() {
    // An appearance callback may itself present or dismiss, which the loop then takes up.
    guard !isUpdatingPresentations else { return }
    isUpdatingPresentations = true
    defer { isUpdatingPresentations = false }
    while !controllersToShow.elementsEqual(shownControllers, by: ===) { show(controllersToShow) }
  }

  private var controllersToShow: [ViewController] {
    let chain = rootViewController.presentationChain
    return Array(chain[(chain.lastIndex { $0.modalPresentationStyle == .fullScreen } ?? 0)...])
  }

  private func show(_ controllers: [ViewController]) {
    let leaving = shownControllers.filter { old in !controllers.contains { $0 === old } }
    let arriving = controllers.filter { $0.presentationView == nil }
    for controller in leaving.reversed() { controller.beginAppearanceTransition(false) }
    for controller in arriving { controller.beginAppearanceTransition(true) }
    for controller in leaving {
      controller.view.removeFromSuperview()
      controller.presentationView?.removeFromSuperview()
      controller.presentationView = nil
    }
    for controller in arriving {
      let surround =
        controller === controllers.first
        ? FullScreenView(presenting: controller) : FormSheetView(presenting: controller)
      controller.presentationView = surround
      addSubview(surround)
    }
    shownControllers = controllers
    layoutIfPossible()
    for controller in leaving.reversed() + arriving { controller.endAppearanceTransition() }
  }

  // MARK: Layout and drawing

  package override func layoutSubviews() {
    guard let screen = shownControllers.first else { return }
    let frame = bounds.largestFrame(for: screen.supportedOrientations)
    screen.presentationView?.frame = frame
    for sheet in shownControllers.dropFirst() {
      sheet.presentationView?.frame = frame.inset(bottom: notice == nil ? 1 : 2)
      sheet.presentationView?.isHidden = sheet !== topViewController
    }
  }

  func layoutIfPossible() {
    guard !isLayingOut else { return }
    isLayingOut = true
    layoutTree()
    isLayingOut = false
  }

  func render() -> CellGrid {
    layoutIfPossible()
    return Painter.paint(over: CellGrid(size: screenSize)) { painter in
      guard isTooSmall else { return drawTree(with: painter) }
      let line = Rect(size: screenSize).centering(Size(width: screenSize.width, height: 1))
      let minimum = Size.minimumWindow
      painter.draw(
        "Too small: needs \(minimum.width)×\(minimum.height)", in: line, alignment: .center)
    }
  }

  // MARK: Events

  func press(_ key: Key) throws {
    guard try !firstResponder.send(key), let arrow = key.arrowEquivalent else { return }
    _ = try firstResponder.send(arrow)
  }

  func paste(_ text: String) throws {
    for responder in firstResponder.chain where try responder.insert(pasted: text) { return }
    notice = StyledText("There is no field to paste into.", style: .secondary)
  }

  func click(at point: Point) throws {
    guard let target = view(at: point) else { return }
    for responder in target.chain {
      guard let origin = responder.coordinateSpace?.originInWindow else { continue }
      if try responder.mouseDown(at: Point(x: point.x - origin.x, y: point.y - origin.y)) { return }
    }
  }

  /// The wheel goes to what is under the pointer, or else to what has the keys.
  func scroll(by notches: Int, at point: Point) throws {
    for start in [topViewController.view.hitTest(point), firstResponder].compactMap(\.self) {
      for responder in start.chain where try responder.scrollWheel(by: notches) { return }
    }
  }

  /// Under a sheet only the toolbar, which shows the sheet's commands, still takes clicks.
  private func view(at point: Point) -> View? {
    let toolbar = (shownControllers.first?.presentationView as? FullScreenView)?.toolbar
    return toolbar?.hitTest(point) ?? topViewController.view.hitTest(point)
  }
}

extension View {
  /// Has the next frame animate this view's area from what the screen shows now.
  func animate(_ motion: Transition.Motion) {
    guard let window, window.animatesTransitions, !window.isTooSmall else { return }
    window.requestedTransition = (motion, convert(bounds, to: nil))
  }
}
