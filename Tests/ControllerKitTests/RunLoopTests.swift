import ControllerKit
import Testing

struct RunLoopTests {
  private final class Counter: Probe {
    var count = 0

    init(_ name: String) {
      super.init(name)
      restorationIdentifier = name
    }

    override var keyCommands: [KeyCommand] {
      [
        KeyCommand("+", title: "more") { self.count += 1 },
        KeyCommand("p", title: "present") { self.present(Counter("second")) },
      ]
    }

    override func encodeRestorableState(with state: inout RestorableState) {
      state["count"] = String(count)
    }

    override func decodeRestorableState(with state: RestorableState) {
      count = state["count"].flatMap(Int.init) ?? 0
    }

    override func viewController(
      withRestorationIdentifier identifier: String, state: RestorableState
    ) -> ViewController? {
      Counter(identifier)
    }
  }

  @Test func `controllers come back as they were, without having been told to quit`() {
    let store = MemoryStore()
    Stage(Counter("root"), store: store).type("+p++")
    let root = Counter("root")
    let stage = Stage(root, store: store)
    #expect(root.count == 1 && (root.presentedViewController as? Counter)?.count == 2)
    #expect(stage.lines[0] == " second")
  }

  @Test func `state is saved only when it changes`() {
    let store = MemoryStore()
    Stage(Counter("root"), store: store).type("xx+xx")
    #expect(store.states.count == 2)
  }

  @Test func `unreadable state means a clean start`() {
    let store = MemoryStore()
    store.states = ["[{"]
    #expect(Stage(Counter("root"), store: store).lines[1] == " view of root")
  }

  @Test func `a failure to save is shown once`() {
    let store = MemoryStore()
    let stage = Stage(Counter("root"), store: store)
    store.failure = Failure()
    stage.press("+")
    #expect(stage.screen.contains("The disk is full."))
    stage.press(.escape, "+")
    #expect(!stage.screen.contains("The disk is full."))
  }

  @Test func `an error that a command throws is shown`() {
    let root = Probe("root")
    root.commands = [KeyCommand("x", title: "fail") { throw Failure() }]
    let stage = Stage(root)
    stage.press("x")
    #expect(stage.screen.contains("The disk is full."))
  }

  @Test func `idle work waits for the first frame and for keys, and draws between steps`() {
    var log: [String] = []
    let root = Probe("root")
    root.commands = [KeyCommand("x", title: "note") { log.append("key") }]
    let stage = Stage(root)
    stage.terminal.onShow = { _ in log.append("frame") }
    root.performWhenIdle {
      log.append("step")
      return log.count > 5 ? .finished : .unfinished
    }
    stage.press("x")
    #expect(log == ["frame", "key", "frame", "step", "frame", "step", "frame"])
  }

  @Test func `idle work rests while its controller is covered`() {
    var steps = 0
    let root = Probe("root")
    let stage = Stage(root)
    root.present(Probe("cover"))
    root.performWhenIdle {
      steps += 1
      throw Failure()
    }
    stage.send()
    #expect(steps == 0)
    stage.press(.escape)
    #expect(steps == 1 && stage.screen.contains("The disk is full."))
  }

  @Test func `long work can draw its progress, and a notice lasts until the next key`() {
    let root = Probe("root")
    let stage = Stage(root)
    root.showNotice("Halfway")
    root.displayNow()
    #expect(stage.lines[10] == " Halfway")
    stage.press("x")
    #expect(stage.lines[10].isEmpty)
  }

  @Test func `nothing is handled after quitting`() {
    let root = Counter("root")
    let stage = Stage(root)
    stage.send(.quit, .key("+"))
    #expect(stage.application.isTerminated && root.count == 0)
  }
}
