/// A link in the chain that events climb: views, their controllers, the window, the application.
open class Responder {
  public init() {}

  /// Who gets the events that this responder leaves alone.
  open var next: Responder? { nil }

  /// The commands that work now. They hide those with the same keys further up the chain.
  open var keyCommands: [KeyCommand] { [] }

  /// Whether a key goes to `insert(_:)` as typing, ahead of any command.
  open func acceptsInput(_ key: Key) -> Bool { false }

  /// Takes a key that `acceptsInput(_:)` agreed to.
  open func insert(_ key: Key) throws {}

  /// Takes text that was pasted, and says whether it did.
  open func insert(pasted text: String) throws -> Bool { false }

  /// Handles a click and says whether it did. The point is in the responder's own view.
  open func mouseDown(at point: Point) throws -> Bool { false }

  /// Handles a notch of the wheel, 1 for down and -1 for up, and says whether it did.
  open func scrollWheel(by notches: Int) throws -> Bool { false }

  /// The view in whose coordinates this responder takes clicks.
  var coordinateSpace: View? { nil }

  var chain: some Sequence<Responder> { sequence(first: self) { $0.next } }

  /// Offers a key to each responder from here up, and says whether one took it.
  func send(_ key: Key) throws -> Bool {
    for responder in chain {
      if responder.acceptsInput(key) {
        try responder.insert(key)
        return true
      }
      if let command = responder.keyCommands.first(where: { $0.keys.contains(key) }) {
        try command.action()
        return true
      }
    }
    return false
  }

  /// The commands from here up, each with only those of its keys that would reach it.
  var reachableKeyCommands: [KeyCommand] {
    var passed: [Responder] = []
    var taken: Set<Key> = []
    var reachable: [KeyCommand] = []
    for responder in chain {
      passed.append(responder)
      for var command in responder.keyCommands {
        let needsKey = !command.keys.isEmpty
        command.keys.removeAll { key in
          taken.contains(key) || passed.contains { $0.acceptsInput(key) }
        }
        taken.formUnion(command.keys)
        if !needsKey || !command.keys.isEmpty { reachable.append(command) }
      }
    }
    return reachable
  }
}
