/// Text in runs of one style each. It is only ever drawn as text, whatever characters it holds.
package nonisolated struct StyledText: Hashable, Sendable {
  /// A stretch of text in one style.
  package nonisolated struct Run: Hashable, Sendable {
    package var string: String
    package var style: Style
  }

  package private(set) var runs: [Run] = []

  package init() {}

  package init(_ string: String, style: Style = .plain) {
    append(string, style: style)
  }

  package var string: String { runs.map(\.string).joined() }
  package var isEmpty: Bool { runs.isEmpty }

  /// The number of cells that the text takes on one line.
  package var width: Int { runs.reduce(0) { $0 + $1.string.cellWidth } }

  package mutating func append(_ string: String, style: Style = .plain) {
    guard !string.isEmpty else { return }
    if runs.last?.style == style {
      runs[runs.count - 1].string += string
    } else {
      runs.append(Run(string: string, style: style))
    }
  }

  package static func += (text: inout StyledText, more: StyledText) {
    for run in more.runs { text.append(run.string, style: run.style) }
  }

  package static func + (text: StyledText, more: StyledText) -> StyledText {
    var sum = text
    sum += more
    return sum
  }

  /// The same text with each run's style changed.
  package func restyled(_ change: (Style) -> Style) -> StyledText {
    runs.reduce(into: StyledText()) { $0.append($1.string, style: change($1.style)) }
  }

  /// The text with spaces added to fill a width.
  package func padded(to width: Int, alignment: TextAlignment = .left) -> StyledText {
    let spare = max(0, width - self.width)
    let before = alignment.offset(forSpare: spare)
    return .spaces(before) + self + .spaces(spare - before)
  }

  package static func spaces(_ count: Int) -> StyledText {
    StyledText(String(repeating: " ", count: max(0, count)))
  }
}

nonisolated extension StyledText: ExpressibleByStringInterpolation {
  package init(stringLiteral value: String) { self.init(value) }
}

nonisolated extension Sequence<StyledText> {
  package func joined(separator: StyledText) -> StyledText {
    var whole = StyledText()
    for (index, text) in enumerated() {
      if index > 0 { whole += separator }
      whole += text
    }
    return whole
  }
}

/// Where a line stands in the width that it is given.
package nonisolated enum TextAlignment: Sendable {
  case left
  case center
  case right

  func offset(forSpare spare: Int) -> Int {
    switch self {
    case .left: 0
    case .center: spare / 2
    case .right: spare
    }
  }
}
