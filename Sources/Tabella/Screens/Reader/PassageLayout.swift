import ControllerKit
import Latin
import Passages

/// A passage broken into lines of one width, with the place of every word.
struct PassageLayout {
  /// A span of the passage, and the column at which it starts.
  typealias Placed = (span: Passage.Span, x: Int)

  let width: Int
  private(set) var lines: [[Placed]] = [[]]
  /// Where each word stands, by token.
  private(set) var frames: [Rect] = []
  /// The number that stands in the margin of a line, as of every fifth verse.
  private(set) var numbers: [Int: Int] = [:]
  /// The length of the longest line.
  private(set) var usedWidth = 0
  private var x = 0
  /// How far a line that runs over is set in, so that it is not taken for a new verse.
  private let indent: Int

  init(_ passage: Passage, width: Int) {
    self.width = width
    indent = passage.isVerse ? min(3, width / 4) : 0
    var start = 0
    for (index, span) in passage.spans.enumerated() {
      switch span {
      case .space, .lineBreak:
        place(passage.spans[start..<index], of: passage)
        if case .space = span { x += 1 } else { breakLine(indent: 0) }
        start = index + 1
      case .lineNumber(let number) where passage.isVerse && number.isMultiple(of: 5):
        numbers[lines.count - 1] = number
      case .heading(let text):
        place(passage.spans[start..<index], of: passage)
        for word in text.split(separator: " ") {
          place([.heading(String(word))], of: passage)
          x += 1
        }
        start = index + 1
      default: break
      }
    }
    place(passage.spans[start...], of: passage)
  }

  /// The word on a line that is nearest to a column.
  func token(onLine y: Int, near column: Int) -> Int? {
    guard lines.indices.contains(y) else { return nil }
    func distance(_ token: Int) -> Int {
      max(frames[token].minX - column, column - frames[token].maxX + 1, 0)
    }
    let tokens = lines[y].compactMap { if case .word(let token) = $0.span { token } else { nil } }
    return tokens.min { distance($0) < distance($1) }
  }

  /// A word keeps its punctuation beside it, unless together they are wider than a line.
  private mutating func place(_ spans: ArraySlice<Passage.Span>, of passage: Passage) {
    let widths = spans.map { passage.text(of: $0).cellWidth }
    if x > indent, x + widths.reduce(0, +) > width { breakLine(indent: indent) }
    for (span, spanWidth) in zip(spans, widths) {
      if x > indent, x + spanWidth > width { breakLine(indent: indent) }
      lines[lines.count - 1].append((span, x))
      if case .word = span {
        frames.append(Rect(x: x, y: lines.count - 1, width: spanWidth, height: 1))
      }
      x += spanWidth
      usedWidth = max(usedWidth, x)
    }
  }

  private mutating func breakLine(indent: Int) {
    lines.append([])
    x = indent
  }
}
