import ControllerKit
import Testing

struct LifecycleTests {
  private let journal = Journal()

  private func appearances() -> [String] { journal.take().filter { !$0.hasSuffix("Layout") } }

  @Test func `a push and a pop call back in UIKit's order`() {
    let navigation = NavigationController(rootViewController: Probe("a", journal: journal))
    let stage = Stage(navigation)
    #expect(
      appearances() == ["a willMove", "a didLoad", "a didMove", "a willAppear", "a didAppear"])

    navigation.pushViewController(Probe("b", journal: journal))
    #expect(
      journal.take() == [
        "b willMove", "a willDisappear", "b didLoad", "b willAppear", "a didDisappear",
        "b willLayout", "b didLayout", "b didAppear", "b didMove",
      ])
    stage.send()
    #expect(stage.lines[0] == " a › b")

    stage.press(.escape)
    #expect(
      appearances() == [
        "b willLeave", "b willDisappear", "a willAppear", "b didDisappear", "a didAppear",
        "b didLeave",
      ])
  }

  @Test func `a full screen makes its presenter disappear, and a sheet does not`() {
    let root = Probe("root", journal: journal)
    let stage = Stage(root)
    _ = journal.take()
    root.present(Probe("sheet", style: .formSheet))
    stage.press(.escape)
    #expect(appearances().isEmpty)

    root.present(Probe("full"))
    #expect(appearances() == ["root willDisappear", "root didDisappear"])
    stage.press(.escape)
    #expect(appearances() == ["root willAppear", "root didAppear"])
  }

  @Test func `dismissing unwinds the chain and frees all of it`() {
    let root = Probe("root")
    let stage = Stage(root)
    root.present(NavigationController(rootViewController: Probe("first")))
    weak let first = root.presentedViewController?.children.first
    first?.present(Probe("second", style: .formSheet))
    weak let second = root.presentedViewController?.presentedViewController
    weak let secondView = second?.view
    #expect(first?.presentingViewController === root)
    #expect(second != nil && second?.parent == nil)

    root.dismiss()
    stage.send()
    #expect(first == nil && second == nil && secondView == nil)
    #expect(stage.lines[1] == " view of root")
  }

  @Test func `a popped controller is freed`() {
    let navigation = NavigationController(rootViewController: Probe("a"))
    let stage = Stage(navigation)
    navigation.pushViewController(Probe("b"))
    weak let pushed = navigation.topViewController
    stage.press(.escape)
    #expect(pushed == nil)
  }

  @Test func `a controller may present another as it appears`() {
    final class Eager: Probe {
      override func viewDidAppear() { present(Probe("question", style: .formSheet)) }
    }
    #expect(Stage(Eager("root")).screen.contains("view of question"))
  }

  @Test func `a tab loads when first chosen, and only once`() {
    let tabs = ["a", "b"].map { Probe($0, journal: journal) }
    let stage = Stage(TabBarController(viewControllers: tabs))
    #expect(tabs[1].viewIfLoaded == nil)
    stage.press(.tab, .tab, .right)
    #expect(journal.take().filter { $0.hasSuffix("didLoad") } == ["a didLoad", "b didLoad"])
    #expect(
      stage.lines[1...3] == [" a   b", " ────━" + String(repeating: "─", count: 33), " view of b"])
  }
}
