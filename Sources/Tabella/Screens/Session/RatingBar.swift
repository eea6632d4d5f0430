import ControllerKit
import Study

/// The ratings side by side under a card, each with its key and what would follow from it.
final class RatingBar: View {
  /// One way to rate an answer.
  struct Choice {
    let rating: Rating
    /// The first is the one that shows.
    let keys: [Key]
    let title: String
    let help: String
    /// Stands under the title.
    var detail = ""
  }

  var choices: [Choice] = []
  /// Kept, so capture weakly.
  var onChoose: (Rating) throws -> Void = { _ in }

  override var keyCommands: [KeyCommand] {
    choices.map { choice in
      KeyCommand(keys: choice.keys, title: choice.title, help: choice.help, priority: .hidden) {
        try self.onChoose(choice.rating)
      }
    }
  }

  override func draw(with painter: Painter) {
    for (choice, frame) in zip(choices, frames) {
      let title = StyledText(choice.keys[0].name, style: .selected) + " \(choice.title)"
      let column = frame.centering(Size(width: title.width, height: frame.height))
      painter.draw(title, at: column.origin)
      painter.draw(
        StyledText(choice.detail, style: .secondary),
        at: Point(x: column.minX + 2, y: column.minY + 1))
    }
  }

  override func mouseDown(at point: Point) throws -> Bool {
    if let index = frames.firstIndex(where: { $0.contains(point) }) {
      try onChoose(choices[index].rating)
    }
    return true
  }

  private var frames: [Rect] {
    let width = min(14, bounds.width / max(1, choices.count))
    let start = (bounds.width - width * choices.count) / 2
    return choices.indices.map {
      Rect(x: start + $0 * width, y: 0, width: width, height: bounds.height)
    }
  }
}
