import ControllerKit
import Testing

struct PageTests {
  private final class Book: PageViewControllerDataSource {
    let pages = PageViewController()

    init() {
      pages.dataSource = self
      pages.setViewControllers([Probe("1")], animated: false)
    }

    func pageViewController(
      _ pageViewController: PageViewController, viewControllerBefore viewController: ViewController
    ) -> ViewController? { viewController.title == "2" ? Probe("1") : nil }

    func pageViewController(
      _ pageViewController: PageViewController, viewControllerAfter viewController: ViewController
    ) -> ViewController? { viewController.title == "1" ? Probe("2") : nil }
  }

  private let book = Book()

  @Test func `pages stop at both ends, and one that is turned away is freed`() {
    let stage = Stage(book.pages)
    weak let first = book.pages.viewControllers.first
    stage.press(.left)
    #expect(first != nil)
    stage.press(.right, "l")
    #expect(stage.lines[1] == " view of 2")
    #expect(first == nil)
  }

  @Test func `a page slides in from the first frame`() {
    let stage = Stage(book.pages)
    stage.application.window.animatesTransitions = true
    var columns: [Int] = []
    stage.terminal.onShow = { columns.append($0.lines[1].prefix { $0 != "v" }.count) }
    stage.press(.right)
    #expect(columns == [1, 28, 19, 11, 6, 3, 1])
  }

  @Test func `a key ends the animation and is handled at once`() {
    let stage = Stage(book.pages)
    stage.application.window.animatesTransitions = true
    var frames = 0
    stage.terminal.onShow = { _ in frames += 1 }
    stage.send(.key(.right), .key("x"))
    #expect(frames == 3)
    #expect(stage.lines[1] == " view of 2")
  }
}
