import ControllerKit
import Latin
import Library
import Passages

/// The text of a reading, with the unknown words underlined and a cursor on one word.
final class PassageView: ScrollView {
  /// Longer lines are hard to read.
  private static let widestLine = 100

  private let reading: Reading
  private var cachedLayout: PassageLayout?
  private var followsCursor = true
  private var centersCursor = true
  /// Called whenever the cursor has moved. It is kept, so capture weakly.
  var onMove: () -> Void = {}

  /// The token under the cursor.
  var cursor: Int {
    didSet {
      followsCursor = true
      onMove()
    }
  }

  init(reading: Reading) {
    self.reading = reading
    cursor = reading.place
    super.init()
  }

  /// The width at which no verse runs over. Prose asks for none.
  private(set) lazy var preferredWidth: Int = {
    guard reading.passage.isVerse else { return 0 }
    return gutter + PassageLayout(reading.passage, width: Self.widestLine).usedWidth
      + Self.indicatorWidth
  }()

  /// Moves the cursor, and shows what surrounds it if that is out of view.
  func jump(to token: Int) {
    cursor = token
    centersCursor = true
  }

  /// Where the cursor is in the view, unless the wheel has scrolled it away.
  var cursorFrame: Rect? {
    let frame = layout.frames[cursor]
    return visibleLines.contains(frame.minY) ? frame.offsetBy(dx: margin, dy: -contentOffset) : nil
  }

  override var contentHeight: Int { layout.lines.count }

  override func layoutSubviews() {
    guard followsCursor, bounds.height > 0 else { return }
    let line = layout.frames[cursor].minY
    if centersCursor, !visibleLines.contains(line) { contentOffset = line - bounds.height / 2 }
    centersCursor = false
    scrollToVisible(line: line)
  }

  override var keyCommands: [KeyCommand] {
    let last = reading.passage.tokens.count - 1
    let page = max(1, bounds.height - 1)
    return [
      KeyCommand(.left, title: "move", help: "Previous word", priority: .high) {
        self.cursor = max(0, self.cursor - 1)
      },
      KeyCommand(.right, title: "move", help: "Next word", priority: .high) {
        self.cursor = min(last, self.cursor + 1)
      },
      KeyCommand(.up, title: "line up", priority: .hidden) { self.moveCursor(byLines: -1) },
      KeyCommand(.down, title: "line down", priority: .hidden) { self.moveCursor(byLines: 1) },
      KeyCommand(.pageUp, title: "page up", priority: .hidden) { self.turnPage(byLines: -page) },
      KeyCommand(.pageDown, title: "page down", priority: .hidden) { self.turnPage(byLines: page) },
      KeyCommand(.home, title: "first word", priority: .hidden) { self.cursor = 0 },
      KeyCommand(.end, title: "last word", priority: .hidden) { self.cursor = last },
    ]
  }

  override func mouseDown(at point: Point) -> Bool {
    guard let token = layout.token(onLine: point.y + contentOffset, near: point.x - margin) else {
      return false
    }
    cursor = token
    return true
  }

  override func scrollWheel(by notches: Int) throws -> Bool {
    followsCursor = false
    return try super.scrollWheel(by: notches)
  }

  override func draw(with painter: Painter) {
    super.draw(with: painter)
    for (y, line) in layout.lines[visibleLines].enumerated() {
      if let number = layout.numbers[contentOffset + y].map(String.init) {
        let place = Point(x: margin - number.count - 1, y: y)
        painter.draw(StyledText(number, style: .secondary), at: place)
      }
      for (span, x) in line {
        let text = StyledText(reading.passage.text(of: span), style: style(of: span))
        painter.draw(text, at: Point(x: margin + x, y: y))
      }
    }
  }

  private var lineWidth: Int {
    max(1, min(Self.widestLine, bounds.width - Self.indicatorWidth - gutter))
  }
  private var margin: Int { max(gutter, (bounds.width - Self.indicatorWidth - lineWidth) / 2) }

  /// The columns before the text, which in verse hold the numbers of the lines.
  private var gutter: Int {
    reading.passage.isVerse ? String(reading.passage.lines.upperBound).count + 1 : 1
  }

  private var layout: PassageLayout {
    if let cachedLayout, cachedLayout.width == lineWidth { return cachedLayout }
    let layout = PassageLayout(reading.passage, width: lineWidth)
    cachedLayout = layout
    return layout
  }

  private func style(of span: Passage.Span) -> Style {
    switch span {
    case .marker: return .secondary
    case .heading: return .strong
    case .word(let token):
      let style: Style =
        switch reading.statuses[token] {
        case .unknown: .accent.adding(.underline)
        case .unrecognized: .note.adding(.underline)
        case .known, .name, .numeral: .plain
        }
      return token == cursor ? Style(color: style.color, traits: [.reverse, .bold]) : style
    default: return .plain
    }
  }

  /// Goes on past lines that have no word, and at either end stops on the outermost word.
  private func moveCursor(byLines step: Int) {
    let frame = layout.frames[cursor]
    let end = step < 0 ? -1 : contentHeight
    let found = stride(from: frame.minY + step, to: end, by: step.signum()).lazy
      .compactMap { self.layout.token(onLine: $0, near: frame.minX + frame.width / 2) }.first
    cursor = found ?? (step < 0 ? 0 : layout.frames.count - 1)
  }

  private func turnPage(byLines step: Int) {
    contentOffset += step
    moveCursor(byLines: step)
  }
}
