import ControllerKit

/// The keys of the screen underneath, from the same commands that its toolbar shows.
final class HelpController: ViewController {
  private typealias Entry = (keys: String, text: String)

  private static let inText: [Entry] = [
    ("ctrl-w", "Erase a word"), ("ctrl-u", "Erase to the start"),
  ]
  private static let outsideText: [Entry] = [("h j k l", "The same as ← ↓ ↑ →")]
  private static let everywhere: [Entry] = [
    ("ctrl-z", "Suspend Tabella"), ("ctrl-c", "Quit at once"),
  ]
  private static let gutter = 4

  private let textView = TextView()

  /// The command that opens help from any screen but help itself.
  static func keyCommands(for window: Window) -> [KeyCommand] {
    let top = window.topViewController
    guard !(top is HelpController) else { return [] }
    return [
      KeyCommand("?", .f1, title: "help", help: "Show this help", priority: .required) {
        top.present(HelpController(for: window))
      }
    ]
  }

  private init(for window: Window) {
    super.init()
    title = "Help"
    subtitle = window.topViewController.title
    let commands: [Entry] = window.activeKeyCommands.map {
      ($0.keys.map(\.name).joined(separator: " "), $0.discoverabilityTitle)
    }
    let entries =
      commands + (window.isEditingText ? Self.inText : Self.outsideText) + Self.everywhere
    textView.centersVertically = true
    textView.setLines { Self.lines(for: entries, width: $0) }
  }

  override func loadView() -> View { textView }

  override var keyCommands: [KeyCommand] {
    [KeyCommand(.escape, "?", .f1, "q", title: "back", priority: .high) { self.dismiss() }]
  }

  /// Two columns where a long list has the width for them, in the middle of the screen.
  private static func lines(for entries: [Entry], width: Int) -> [StyledText] {
    var lines = column(entries[...], width: width)
    let half = (entries.count + 1) / 2
    let (left, right) = (
      column(entries[..<half], width: width), column(entries[half...], width: width)
    )
    if entries.count > 16, widest(left) + gutter + widest(right) <= width {
      lines = left.indices.map { row in
        left[row].padded(to: widest(left) + gutter) + (row < right.count ? right[row] : "")
      }
    }
    let margin = StyledText.spaces((width - widest(lines)) / 2)
    return lines.map { margin + $0 }
  }

  private static func column(_ entries: ArraySlice<Entry>, width: Int) -> [StyledText] {
    let keyWidth = min(entries.map(\.keys.cellWidth).max() ?? 0, width / 3)
    return entries.flatMap { entry in
      let keys = StyledText(entry.keys, style: .accent).padded(to: keyWidth, alignment: .right)
      return (keys + "  " + StyledText(entry.text)).wrapped(to: width, hangingIndent: keyWidth + 2)
    }
  }

  private static func widest(_ lines: [StyledText]) -> Int { lines.map(\.width).max() ?? 0 }
}
