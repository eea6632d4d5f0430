/// A key press. A character literal stands for its key: `"q"`.
public nonisolated enum Key: Hashable, Sendable {
  case character(Character)
  /// A lower-case letter with the control key held.
  case control(Character)
  case enter, escape, tab, backTab, backspace, delete
  case up, down, left, right, home, end, pageUp, pageDown
  case f1

  package static let space = Key.character(" ")

  /// The key as the toolbar and help show it.
  package var name: String {
    switch self {
    case .character(" "): "space"
    case .character(let character): String(character)
    case .control(let letter): "ctrl-\(letter)"
    case .enter: "enter"
    case .escape: "esc"
    case .tab: "tab"
    case .backTab: "shift-tab"
    case .backspace: "backspace"
    case .delete: "del"
    case .up: "↑"
    case .down: "↓"
    case .left: "←"
    case .right: "→"
    case .home: "home"
    case .end: "end"
    case .pageUp: "pgup"
    case .pageDown: "pgdn"
    case .f1: "F1"
    }
  }

  var isArrow: Bool { [.up, .down, .left, .right].contains(self) }

  /// The arrow that `h`, `j`, `k` or `l` stands for where the letter itself means nothing.
  var arrowEquivalent: Key? {
    switch self {
    case .character("h"): .left
    case .character("j"): .down
    case .character("k"): .up
    case .character("l"): .right
    default: nil
    }
  }
}

nonisolated extension Key: ExpressibleByExtendedGraphemeClusterLiteral {
  public init(extendedGraphemeClusterLiteral value: Character) { self = .character(value) }
}
