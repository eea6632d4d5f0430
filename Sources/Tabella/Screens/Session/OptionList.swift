import ControllerKit
import Tutor

/// The numbered options under a card.
final class OptionList: View {
  var options: [String] = []
  /// Whether the options name forms, and so may be abbreviated.
  var areParses = false
  /// Once one has been picked, it and the right one are marked.
  var outcome: (picked: Int, right: Int)?
  /// Kept, so capture weakly.
  var onPick: (Int) throws -> Void = { _ in }

  private var layout = OptionLayout([], areParses: false, in: .zero)

  /// An option's number, and the gap after it.
  private static let signWidth = 3

  /// Sets the options for the room that they may take, and says how much of it they need.
  func fit(in room: Size) -> Size {
    layout = OptionLayout(
      options, areParses: areParses,
      in: Size(width: room.width - Self.signWidth, height: room.height))
    return Size(width: layout.size.width + Self.signWidth, height: layout.size.height)
  }

  override var keyCommands: [KeyCommand] {
    guard outcome == nil else { return [] }
    return zip("123456789", options.indices).map { key, index in
      KeyCommand(.character(key), title: "choose", help: "Choose option \(key)", priority: .high) {
        try self.onPick(index)
      }
    }
  }

  override func draw(with painter: Painter) {
    var y = 0
    for (index, rows) in layout.blocks.enumerated() {
      let (sign, style): (StyledText, Style) =
        switch outcome {
        case nil: (StyledText("\(index + 1)", style: .selected), .plain)
        case (_, index)?: (StyledText("✓", style: .right), .strong)
        case (index, _)?: (StyledText("✗", style: .wrong), .plain)
        default: (" ", .secondary)
        }
      painter.draw(sign, in: bounds.row(y))
      for row in rows {
        painter.draw(row.restyled { _ in style }, in: bounds.row(y).inset(left: Self.signWidth))
        y += 1
      }
    }
  }

  override func mouseDown(at point: Point) throws -> Bool {
    if outcome == nil, let option = layout.option(atRow: point.y) { try onPick(option) }
    return true
  }
}
