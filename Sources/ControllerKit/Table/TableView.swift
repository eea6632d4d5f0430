/// Rows in sections, one of them selected. It asks its data source only for the rows in view.
public final class TableView: ScrollView {
  package weak var dataSource: (any TableViewDataSource)?
  package weak var delegate: (any TableViewDelegate)?
  /// Shows in the middle of a table without rows, and should say what to do next.
  package var emptyText = StyledText()
  /// How far from the start of the text details begin. Without it they stand at the right edge.
  package var detailColumn: Int?
  /// The rows at the bottom that hold a rule and the selected cell's `footer`.
  package var footerHeight = 0
  /// The key that chooses the selected row, and what the toolbar calls that; nil for no such key.
  package var selectionCommand: (key: Key, title: String)? = (.enter, "open")
  /// Turn this off while the table shares a screen and another view has the keys.
  package var showsSelection = true
  /// Nil only when there are no rows.
  package private(set) var indexPathForSelectedRow: IndexPath?

  private let indexBar = SegmentedBar()
  private let footer = Label()
  private var layout = TableLayout()
  private var visibleCells: [IndexPath: TableViewCell] = [:]
  private var centersSelection = false
  /// Set when the data source throws, so that one fault is reported once.
  private var hasFailed = false

  package override init() {
    super.init()
    addSubviews(indexBar, footer)
    indexBar.onSelect = { [weak self] in self?.selectSection($0) }
  }

  /// Reads the counts again. The selection stays as near as it can to where it was.
  package func reloadData() {
    guard let dataSource else { return }
    layout = TableLayout()
    for section in 0..<dataSource.numberOfSections(in: self) {
      layout.appendSection(
        header: dataSource.tableView(self, titleForHeaderInSection: section),
        rowCount: dataSource.tableView(self, numberOfRowsInSection: section))
    }
    indexBar.titles = dataSource.sectionIndexTitles(for: self)
    hasFailed = false
    selectRow(at: indexPathForSelectedRow ?? IndexPath(row: 0))
  }

  // MARK: Selection

  /// Selects the row, or the nearest that exists, and brings it into view.
  package func selectRow(at indexPath: IndexPath, centered: Bool = false) {
    indexPathForSelectedRow = layout.indexPath(at: layout.position(of: indexPath))
    centersSelection = centersSelection || centered
  }

  package func moveSelection(by rows: Int) {
    guard let selected = indexPathForSelectedRow else { return }
    indexPathForSelectedRow = layout.indexPath(at: layout.position(of: selected) + rows)
  }

  private func selectSection(_ section: Int) {
    selectRow(at: IndexPath(row: 0, section: section))
    if let selected = indexPathForSelectedRow { contentOffset = layout.line(of: selected) - 1 }
  }

  private func moveSection(by step: Int) {
    guard let current = indexPathForSelectedRow?.section else { return }
    let onward = stride(from: current + step, to: step > 0 ? layout.sectionCount : -1, by: step)
    if let section = onward.first(where: { layout.rowCount(inSection: $0) > 0 }) {
      selectSection(section)
    }
  }

  // MARK: Events

  public override var keyCommands: [KeyCommand] {
    guard let selected = indexPathForSelectedRow else { return [] }
    func move(_ key: Key, by rows: Int, _ help: String) -> KeyCommand {
      KeyCommand(key, title: "move", help: help, priority: key.isArrow ? .low : .hidden) {
        self.moveSelection(by: rows)
      }
    }
    let page = max(1, viewport.height - 1)
    var commands = [
      move(.up, by: -1, "Previous row"), move(.down, by: 1, "Next row"),
      move(.pageUp, by: -page, "Page up"), move(.pageDown, by: page, "Page down"),
      move(.home, by: -layout.rowCount, "First row"), move(.end, by: layout.rowCount, "Last row"),
    ]
    if !indexBar.titles.isEmpty {
      commands += [
        KeyCommand(.left, title: "jump", help: "Jump to the previous section") {
          self.moveSection(by: -1)
        },
        KeyCommand(.right, title: "jump", help: "Jump to the next section") {
          self.moveSection(by: 1)
        },
      ]
    }
    commands = commands.listed(under: .moving)
    if let (key, title) = selectionCommand {
      commands.append(
        KeyCommand(key, title: title, priority: .high) {
          try self.delegate?.tableView(self, didSelectRowAt: selected)
        })
    }
    return commands
  }

  public override func mouseDown(at point: Point) throws -> Bool {
    guard viewport.contains(point),
      case .row(let indexPath) = layout.content(ofLine: contentOffset + point.y - viewport.minY)
    else { return false }
    selectRow(at: indexPath)
    try delegate?.tableView(self, didSelectRowAt: indexPath)
    return true
  }

  public override func scrollWheel(by notches: Int) throws -> Bool {
    guard isScrollable else { return false }
    contentOffset += 3 * notches
    moveSelection(by: 3 * notches)
    return true
  }

  // MARK: Layout and drawing

  public override var contentHeight: Int { layout.lineCount }
  public override var viewport: Rect {
    bounds.inset(top: indexBar.titles.isEmpty ? 0 : 2, bottom: footerHeight)
  }

  public override func layoutSubviews() {
    indexBar.isHidden = indexBar.titles.isEmpty
    indexBar.frame = Rect(x: 0, y: 0, width: bounds.width, height: 2)
    indexBar.selectedIndex = indexPathForSelectedRow?.section
    scrollToSelection()
    loadVisibleCells()
    footer.frame = bounds.inset(top: viewport.maxY + 1, left: TableViewCell.markerWidth)
    footer.text = indexPathForSelectedRow.flatMap { visibleCells[$0]?.footer } ?? ""
  }

  private func scrollToSelection() {
    guard let selected = indexPathForSelectedRow, !viewport.isEmpty else { return }
    let line = layout.line(of: selected)
    if centersSelection { contentOffset = line - viewport.height / 2 }
    centersSelection = false
    if case .header = layout.content(ofLine: line - 1) { scrollToVisible(line: line - 1) }
    scrollToVisible(line: line)
  }

  private func loadVisibleCells() {
    visibleCells = [:]
    guard let dataSource, !hasFailed else { return }
    do {
      for case .row(let indexPath) in visibleLines.compactMap(layout.content(ofLine:)) {
        visibleCells[indexPath] = try dataSource.tableView(self, cellForRowAt: indexPath)
      }
    } catch {
      hasFailed = true
      owningController?.report(error)
    }
  }

  public override func draw(with painter: Painter) {
    guard layout.rowCount > 0 else { return drawEmptyText(with: painter) }
    super.draw(with: painter)
    painter.fill(bounds.row(viewport.maxY), with: "─", style: .secondary)
    let area = viewport.inset(right: isScrollable ? Self.indicatorWidth : 0)
    for (y, line) in visibleLines.compactMap(layout.content(ofLine:)).enumerated() {
      switch line {
      case .header(let title):
        painter.draw(StyledText(title, style: .secondary), in: area.row(y))
      case .row(let indexPath):
        visibleCells[indexPath]?.draw(
          with: painter, in: area.row(y),
          isSelected: showsSelection && indexPath == indexPathForSelectedRow,
          detailColumn: detailColumn)
      }
    }
  }

  private func drawEmptyText(with painter: Painter) {
    let lines = emptyText.wrapped(to: viewport.width)
    let area = viewport.centering(Size(width: viewport.width, height: lines.count))
    for (y, line) in lines.enumerated() { painter.draw(line, in: area.row(y), alignment: .center) }
  }
}
