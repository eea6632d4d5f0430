/// Manages one screen, or one part of a screen.
///
/// To make a screen, subclass this: add views in `viewDidLoad()`, read the model in
/// `viewWillAppear()`, set frames in `viewDidLayoutSubviews()`, and list its `keyCommands`.
/// Presenting it gives it a title bar, a toolbar, and Esc as the way back.
open class ViewController: Responder {
  /// The width of a sheet's content unless its controller wants another.
  package static let sheetWidth = 52

  /// Shows at the left of the title bar, or in the border of a sheet.
  open var title: String?
  /// Shows at the right of the title bar, or in the border of a sheet.
  open var subtitle: String?
  package var modalPresentationStyle = ModalPresentationStyle.fullScreen
  /// Set on the root or a presented controller to have it come back after a quit or a kill.
  package var restorationIdentifier: String?

  package internal(set) weak var parent: ViewController?
  package internal(set) var children: [ViewController] = []
  package internal(set) var presentedViewController: ViewController?
  package private(set) var viewIfLoaded: View?

  weak var presenter: ViewController?
  /// Set on the root alone.
  weak var hostWindow: Window?
  /// The bars or the border around the root or a presented controller, while it is on screen.
  var presentationView: PresentationView?
  weak var focusedView: View?
  var appearance = Appearance.disappeared
  var idleWork: IdleWork?
  /// Errors from before there was a window to show them in.
  var heldErrors: [any Error] = []

  public override init() {}

  // MARK: The view

  /// Loaded on first use, and only once.
  package var view: View {
    if let viewIfLoaded { return viewIfLoaded }
    let view = loadView()
    view.controller = self
    viewIfLoaded = view
    viewDidLoad()
    return view
  }

  /// The window that the controller belongs to, also while it is covered.
  package var window: Window? { hostWindow ?? (parent ?? presenter)?.window }

  /// Makes the controller's view.
  open func loadView() -> View { View() }

  // MARK: Lifecycle

  open func viewDidLoad() {}
  /// Also called on return from a push or a full-screen presentation, but not from a sheet.
  open func viewWillAppear() {}
  open func viewWillLayoutSubviews() {}
  /// Called before every frame, with `view.bounds` set and the subviews not yet laid out inside.
  open func viewDidLayoutSubviews() {}
  open func viewDidAppear() {}
  open func viewWillDisappear() {}
  open func viewDidDisappear() {}
  open func willMove(toParent parent: ViewController?) {}
  open func didMove(toParent parent: ViewController?) {}

  // MARK: Size and shape

  /// The shapes in which the controller is laid out when it fills the screen.
  open var supportedOrientations: Set<Orientation> { Set(Orientation.allCases) }

  /// The size that the view wants in a sheet or popover. It gets no more than is available.
  open func preferredContentSize(fitting available: Size) -> Size {
    Size(width: Self.sheetWidth, height: available.height)
  }

  // MARK: Responding

  open override var next: Responder? { viewIfLoaded?.superview }
  override var coordinateSpace: View? { viewIfLoaded }

  /// The child that gets keys first, unless one of this controller's own views has the focus.
  open var childForFirstResponder: ViewController? { visibleChildren.last }

  var firstResponder: Responder {
    if let focusedView, focusedView.isShown(in: view) { return focusedView }
    return childForFirstResponder?.firstResponder ?? view
  }

  // MARK: State restoration

  /// Notes what it takes to come back to the same place. Called after every frame: keep it cheap.
  open func encodeRestorableState(with state: inout RestorableState) {}

  /// Takes up saved state, before the view loads. Whatever is missing or stale is passed over.
  open func decodeRestorableState(with state: RestorableState) throws {}

  /// Makes again a controller that this one had presented, or nil if it should not come back.
  open func viewController(withRestorationIdentifier identifier: String, state: RestorableState)
    throws -> ViewController?
  {
    nil
  }
}
