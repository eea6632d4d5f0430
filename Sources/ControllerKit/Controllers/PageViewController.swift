/// Gives a page controller the pages next to the one in view, or nil at either end.
package protocol PageViewControllerDataSource: AnyObject {
  func pageViewController(
    _ pageViewController: PageViewController, viewControllerBefore viewController: ViewController
  ) throws -> ViewController?

  func pageViewController(
    _ pageViewController: PageViewController, viewControllerAfter viewController: ViewController
  ) throws -> ViewController?
}

/// Hears when the user has turned a page.
package protocol PageViewControllerDelegate: AnyObject {
  func pageViewControllerDidTurnPage(_ pageViewController: PageViewController) throws
}

/// Shows one page at a time and holds no other. With a data source, the user can turn them.
package final class PageViewController: ViewController {
  /// Which way the pages move.
  package enum NavigationDirection {
    case forward
    case reverse
  }

  package weak var dataSource: (any PageViewControllerDataSource)?
  package weak var delegate: (any PageViewControllerDelegate)?

  /// The pages in view: one, or none.
  package var viewControllers: [ViewController] { children }

  package override func loadView() -> View { ContainerView() }

  package func setViewControllers(
    _ pages: [ViewController], direction: NavigationDirection = .forward, animated: Bool
  ) {
    precondition(pages.count <= 1, "A page controller shows one page at a time.")
    if animated { view.animate(direction == .forward ? .slideLeft : .slideRight) }
    replaceChild(children.first, with: pages.first, in: view)
  }

  package override var keyCommands: [KeyCommand] {
    guard dataSource != nil, !children.isEmpty else { return [] }
    return [
      KeyCommand(.left, title: "turn", help: "Turn back") { try self.turn(.reverse) },
      KeyCommand(.right, title: "turn", help: "Turn forward") { try self.turn(.forward) },
    ]
  }

  package override func scrollWheel(by notches: Int) throws -> Bool {
    try turn(notches > 0 ? .forward : .reverse)
    return dataSource != nil
  }

  private func turn(_ direction: NavigationDirection) throws {
    guard let dataSource, let current = children.first else { return }
    let page =
      switch direction {
      case .forward: try dataSource.pageViewController(self, viewControllerAfter: current)
      case .reverse: try dataSource.pageViewController(self, viewControllerBefore: current)
      }
    guard let page else { return }
    setViewControllers([page], direction: direction, animated: true)
    try delegate?.pageViewControllerDidTurnPage(self)
  }
}
