/// A rectangle that draws itself and holds other views.
///
/// After each event the whole tree is laid out and drawn again, and the terminal is sent only
/// what changed. So there is nothing to invalidate: change a property, and it shows.
open class View: Responder {
  /// The view's place in its superview.
  package var frame = Rect.zero
  package var isHidden = false
  package private(set) weak var superview: View?
  package private(set) var subviews: [View] = []
  /// The controller whose own view this is.
  weak var controller: ViewController?

  public override init() {}

  package var bounds: Rect { Rect(size: frame.size) }
  package var window: Window? { self as? Window ?? superview?.window }

  open override var next: Responder? { controller ?? superview }
  override var coordinateSpace: View? { self }

  /// Sets the frames of the subviews.
  open func layoutSubviews() {}

  /// Draws the view's own content. Subviews are drawn over it.
  open func draw(with painter: Painter) {}

  // MARK: The tree

  package func addSubview(_ view: View) {
    view.removeFromSuperview()
    subviews.append(view)
    view.superview = self
  }

  package func addSubviews(_ views: View...) {
    for view in views { addSubview(view) }
  }

  package func removeFromSuperview() {
    superview?.subviews.removeAll { $0 === self }
    superview = nil
  }

  /// A rectangle of this view in another's coordinates, or with nil in the window's.
  package func convert(_ rect: Rect, to other: View?) -> Rect {
    let (from, to) = (originInWindow, other?.originInWindow ?? .zero)
    return rect.offsetBy(dx: from.x - to.x, dy: from.y - to.y)
  }

  var originInWindow: Point {
    let outer = superview?.originInWindow ?? .zero
    return Point(x: outer.x + frame.minX, y: outer.y + frame.minY)
  }

  /// Whether the view is in `ancestor`, with nothing hidden on the way there.
  func isShown(in ancestor: View) -> Bool {
    self === ancestor || (!isHidden && superview?.isShown(in: ancestor) == true)
  }

  /// The frontmost view at a point of the window.
  func hitTest(_ point: Point) -> View? {
    guard !isHidden, convert(bounds, to: nil).contains(point) else { return nil }
    return subviews.reversed().lazy.compactMap { $0.hitTest(point) }.first ?? self
  }

  // MARK: Focus

  package var isFirstResponder: Bool { window?.firstResponder === self }

  /// Makes keys come here first whenever this view's controller has them. Add the view first.
  package func becomeFirstResponder() {
    owningController?.focusedView = self
  }

  var owningController: ViewController? { controller ?? superview?.owningController }

  // MARK: Rendering

  func layoutTree() {
    controller?.viewWillLayoutSubviews()
    layoutSubviews()
    controller?.viewDidLayoutSubviews()
    for subview in subviews where !subview.isHidden { subview.layoutTree() }
  }

  func drawTree(with painter: Painter) {
    guard !isHidden, !frame.isEmpty else { return }
    let painter = painter.clipped(to: frame)
    draw(with: painter)
    for subview in subviews { subview.drawTree(with: painter) }
  }
}

/// A view whose subviews fill it, in which a container shows a child.
package final class ContainerView: View {
  package override func layoutSubviews() {
    for subview in subviews { subview.frame = bounds }
  }
}
