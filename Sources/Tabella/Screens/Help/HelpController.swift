import ControllerKit

/// The commands of the screen underneath, in groups.
final class HelpController: ViewController {
  private typealias Entry = (keys: String, text: String)
  private typealias Section = (title: String, entries: [Entry])

  private static let inText: [Entry] = [
    ("ctrl-w", "Erase a word"), ("ctrl-u", "Erase to the start"),
  ]
  private static let outsideText: [Entry] = [("h j k l", "The same as ← ↓ ↑ →")]
  private static let everywhere: [Entry] = [
    ("ctrl-z", "Suspend Tabella"), ("ctrl-c", "Quit at once"),
  ]
  private static let gutter = 3
  /// A list of more lines than this is set in two columns, where there is the width for them.
  private static let longestColumn = 18
  private static let narrowestPair = 72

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
    var groups = Dictionary(grouping: window.activeKeyCommands, by: \.group).mapValues {
      $0.map { Entry($0.keyNames ?? ":", $0.discoverabilityTitle) }
    }
    if window.isEditingText {
      groups[.screen, default: []] += Self.inText
    } else {
      groups[.moving, default: []] += Self.outsideText
    }
    groups[.everywhere, default: []] += Self.everywhere
    let sections = groups.sorted { $0.key.rank < $1.key.rank }.map { Section($0.title, $1) }
    textView.centersVertically = true
    textView.setLines { Self.lines(for: sections, width: $0) }
  }

  override func loadView() -> View { textView }

  override var keyCommands: [KeyCommand] {
    [KeyCommand(.escape, "?", .f1, "q", title: "back", priority: .high) { self.dismiss() }]
  }

  /// One column or two of about the same length, in the middle of the screen.
  private static func lines(for sections: [Section], width: Int) -> [StyledText] {
    var lines = column(sections[...], width: width)
    if lines.count > longestColumn, width >= narrowestPair {
      let pairs = sections.indices.dropFirst().map { cut in
        let left = column(sections[..<cut], width: (width - gutter) / 2)
        let start = widest(left) + gutter
        return sideBySide(left, column(sections[cut...], width: width - start), at: start)
      }
      lines = pairs.min { $0.count < $1.count } ?? lines
    }
    let margin = StyledText.spaces((width - widest(lines)) / 2)
    return lines.map { margin + $0 }
  }

  private static func sideBySide(_ left: [StyledText], _ right: [StyledText], at start: Int)
    -> [StyledText]
  {
    (0..<max(left.count, right.count)).map { row in
      (row < left.count ? left[row] : "").padded(to: start) + (row < right.count ? right[row] : "")
    }
  }

  private static func column(_ sections: ArraySlice<Section>, width: Int) -> [StyledText] {
    let keyWidth = min(sections.flatMap(\.entries).map(\.keys.cellWidth).max() ?? 0, width / 3)
    let blocks: [[StyledText]] = sections.map { section in
      let heading = StyledText.spaces(keyWidth + 2) + StyledText(section.title, style: .strong)
      let rows: [StyledText] = section.entries.flatMap { entry in
        let keys = StyledText(entry.keys, style: .accent).padded(to: keyWidth, alignment: .right)
        return (keys + "  " + StyledText(entry.text))
          .wrapped(to: width, hangingIndent: keyWidth + 2)
      }
      return [heading] + rows
    }
    return Array(blocks.joined(separator: [StyledText()]))
  }

  private static func widest(_ lines: [StyledText]) -> Int { lines.map(\.width).max() ?? 0 }
}
