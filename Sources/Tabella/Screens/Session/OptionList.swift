import ControllerKit
import Tutor

/// The numbered options under a card, one a row.
final class OptionList: View {
  var options: [String] = []
  /// Once one has been picked, it and the right one are marked.
  var outcome: (picked: Int, right: Int)?
  /// Kept, so capture weakly.
  var onPick: (Int) throws -> Void = { _ in }

  /// The width at which no option is cut short.
  var fullWidth: Int { (options.map { StyledText($0.onOneLine).width }.max() ?? 0) + 3 }

  override var keyCommands: [KeyCommand] {
    guard outcome == nil else { return [] }
    return zip("123456789", options.indices).map { key, index in
      KeyCommand(.character(key), title: "choose", help: "Choose option \(key)", priority: .high) {
        try self.onPick(index)
      }
    }
  }

  override func draw(with painter: Painter) {
    for (index, option) in options.enumerated() {
      let (sign, style): (StyledText, Style) =
        switch outcome {
        case nil: (StyledText("\(index + 1)", style: .selected), .plain)
        case (_, index)?: (StyledText("✓", style: .right), .strong)
        case (index, _)?: (StyledText("✗", style: .wrong), .plain)
        default: (" ", .secondary)
        }
      painter.draw(sign + "  " + StyledText(option.onOneLine, style: style), in: bounds.row(index))
    }
  }

  override func mouseDown(at point: Point) throws -> Bool {
    if outcome == nil, options.indices.contains(point.y) { try onPick(point.y) }
    return true
  }
}
