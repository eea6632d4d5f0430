/// What one row of a table shows.
public struct TableViewCell {
  package var text: StyledText
  package var detail: StyledText
  /// Shows at the foot of the table while the row is selected, if the table keeps rows for it.
  package var footer = StyledText()
  /// Whether the row's box is ticked; nil for a row without one.
  package var isTicked: Bool?

  package init(text: StyledText, detail: StyledText = "", isTicked: Bool? = nil) {
    self.text = text
    self.detail = detail
    self.isTicked = isTicked
  }

  /// The columns at the left that are kept for the mark of the selected row.
  package static let markerWidth = 2

  func draw(with painter: Painter, in row: Rect, isSelected: Bool, detailColumn: Int?) {
    if isSelected { painter.draw(StyledText("›", style: .selected), in: row) }
    let box: StyledText =
      switch isTicked {
      case true?: StyledText("[✓] ", style: .accent)
      case false?: StyledText("[ ] ", style: .secondary)
      case nil: ""
      }
    let title = box + (isSelected ? text.restyled(Self.highlight) : text)
    let area = row.inset(left: Self.markerWidth)
    guard !detail.isEmpty else { return painter.draw(title, in: area) }
    let start = detailColumn ?? max(area.width - detail.width, min(title.width + 2, area.width / 2))
    painter.draw(title, in: area.inset(right: area.width - start + 2))
    painter.draw(detail, in: area.inset(left: start))
  }

  private static func highlight(_ style: Style) -> Style {
    style.traits.contains(.dim) ? .accent : Style.selected.adding(style.traits)
  }
}
