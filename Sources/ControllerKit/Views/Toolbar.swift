/// One row of the most important commands that work at the moment. A click on one gives it.
final class Toolbar: View {
  /// Neighbouring commands with one title, such as `←→ turn`.
  private struct Item {
    var keys: [Key]
    let title: String
    let priority: KeyCommand.Priority

    var keySeparator: String { keys.allSatisfy(\.isArrow) ? "" : " " }

    var text: StyledText {
      StyledText(keys.map(\.name).joined(separator: keySeparator), style: .accent)
        + StyledText(" \(title)", style: .secondary)
    }

    /// The key whose name is at a column; on the title, the last.
    func key(at column: Int) -> Key? {
      var end = 0
      let named = keys.first { key in
        end += key.name.cellWidth + keySeparator.count
        return column < end
      }
      return named ?? keys.last
    }
  }

  private static let gap = 2

  override func draw(with painter: Painter) {
    painter.draw(fittingItems.map(\.text).joined(separator: .spaces(Self.gap)), in: bounds)
  }

  override func mouseDown(at point: Point) throws -> Bool {
    var start = 0
    for item in fittingItems {
      if (start..<start + item.text.width).contains(point.x) {
        if let key = item.key(at: point.x - start) { try window?.press(key) }
        break
      }
      start += item.text.width + Self.gap
    }
    return true
  }

  private var allItems: [Item] {
    var items: [Item] = []
    for command in window?.activeKeyCommands ?? [] where command.priority > .hidden {
      if items.last?.title == command.title {
        items[items.count - 1].keys.append(command.keys[0])
      } else {
        items.append(
          Item(keys: [command.keys[0]], title: command.title, priority: command.priority))
      }
    }
    return items
  }

  /// Drops the least important item, the last among equals, until the rest fit.
  private var fittingItems: [Item] {
    var items = allItems
    var width = items.reduce(-Self.gap) { $0 + $1.text.width + Self.gap }
    while width > bounds.width, let least = items.map(\.priority).min(), least < .required,
      let index = items.lastIndex(where: { $0.priority == least })
    {
      width -= items.remove(at: index).text.width + Self.gap
    }
    return items
  }
}
