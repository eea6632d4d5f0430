import ControllerKit
import WordLists

/// The first rows of a table, under the role of each column. One column is selected.
final class ColumnsView: View {
  var columns: [WordList.Preview.Column] = [] {
    didSet { selectedIndex = min(selectedIndex, max(0, columns.count - 1)) }
  }
  var roles: [ColumnRole] = []
  /// Called when the user has changed `roles`. It is kept, so capture weakly.
  var onRoleChange: () -> Void = {}

  private var selectedIndex = 0

  private static let gap = 2
  private static let leastWidth = 9

  /// The rows that show all there is.
  var contentHeight: Int { headerHeight + (columns.first?.cells.count ?? 0) }

  private var headerHeight: Int { columns.contains { $0.title != nil } ? 3 : 2 }

  override var keyCommands: [KeyCommand] {
    guard columns.count > 1 else { return [] }
    return [
      KeyCommand(.left, title: "column", help: "Select the column to the left") {
        self.selectedIndex = max(self.selectedIndex - 1, 0)
      },
      KeyCommand(.right, title: "column", help: "Select the column to the right") {
        self.selectedIndex = min(self.selectedIndex + 1, self.columns.count - 1)
      },
      KeyCommand(.space, title: "role", help: "Give the column its next role", priority: .high) {
        let (all, index) = (ColumnRole.allCases, self.selectedIndex)
        self.roles[index] = all.drop { $0 != self.roles[index] }.dropFirst().first ?? all[0]
        self.onRoleChange()
      },
      KeyCommand("s", title: "swap", help: "Swap Latin and meaning", priority: .low) {
        self.roles = self.roles.withSidesSwapped
        self.onRoleChange()
      },
    ]
  }

  override func draw(with painter: Painter) {
    let frames = frames
    for (index, frame) in frames {
      let (column, role) = (columns[index], roles[index])
      let isSelected = index == selectedIndex
      let style: Style = role == .ignored ? .secondary : .plain
      painter.draw(
        StyledText(role.title, style: isSelected ? .selected : style.adding(.bold)),
        in: frame.row(0))
      painter.fill(
        frame.row(1), with: isSelected ? "━" : "─", style: isSelected ? .accent : .secondary)
      painter.draw(StyledText(column.title ?? "", style: .note), in: frame.row(2))
      for (row, cell) in column.cells.prefix(max(0, frame.height - headerHeight)).enumerated() {
        let line = String(cell.prefix(100).map { $0.isNewline ? " " : $0 })
        painter.draw(StyledText(line, style: style), in: frame.row(headerHeight + row))
      }
    }
    if frames.first?.index ?? 0 > 0 {
      painter.draw(StyledText("‹", style: .accent), at: Point(x: 0, y: 1))
    }
    if let last = frames.last, last.index < columns.count - 1 {
      painter.draw(StyledText("›", style: .accent), at: Point(x: bounds.maxX - 1, y: 1))
    }
  }

  override func mouseDown(at point: Point) -> Bool {
    guard let hit = frames.first(where: { $0.frame.contains(point) }) else { return false }
    selectedIndex = hit.index
    return true
  }

  /// The columns in view: as many as fit, from far enough right to show the selected one.
  private var frames: [(index: Int, frame: Rect)] {
    guard !columns.isEmpty else { return [] }
    let widths = widths
    var first = 0
    while first < selectedIndex,
      widths[first...selectedIndex].reduce(-Self.gap, { $0 + $1 + Self.gap }) > bounds.width
    {
      first += 1
    }
    var x = 0
    return columns.indices[first...].compactMap { index in
      defer { x += widths[index] + Self.gap }
      let width = min(widths[index], bounds.width - x)
      return width < 4 ? nil : (index, Rect(x: x, y: 0, width: width, height: bounds.height))
    }
  }

  /// Each column as wide as its text, and the widest cut down until all fit or none can give more.
  private var widths: [Int] {
    let wanted = zip(columns, roles).map { column, role in
      let texts = column.cells.prefix(bounds.height) + [column.title ?? "", role.title]
      return max(Self.leastWidth, texts.map { String($0.prefix(60)).cellWidth }.max() ?? 0)
    }
    let fitting = (16...60).last { limit in
      wanted.reduce(-Self.gap) { $0 + min($1, limit) + Self.gap } <= bounds.width
    }
    return wanted.map { min($0, fitting ?? 16) }
  }
}
