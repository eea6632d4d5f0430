import ControllerKit

/// A part of a form with a list of any length, in which any items can be ticked.
final class TickListRow<Item>: FormRow, TableViewDataSource, TableViewDelegate {
  private let items: [Item]
  private let describe: (Item) -> (title: String, detail: String)
  private var ticks: [Bool]
  private let tableView = TableView()

  /// The list opens at its first ticked item.
  init(
    _ label: String, items: [Item], hint: String? = nil, isTicked: (Item) -> Bool,
    describe: @escaping (Item) -> (title: String, detail: String)
  ) {
    self.items = items
    self.describe = describe
    ticks = items.map(isTicked)
    super.init(label, hint: hint)
    addSubview(tableView)
    tableView.dataSource = self
    tableView.delegate = self
    tableView.selectionCommand = (.space, "tick")
    tableView.reloadData()
    tableView.selectRow(at: IndexPath(row: ticks.firstIndex(of: true) ?? 0), centered: true)
  }

  var tickedItems: [Item] { zip(items, ticks).filter(\.1).map(\.0) }
  var untickedItems: [Item] { zip(items, ticks).filter { !$1 }.map(\.0) }

  func tickAll() {
    ticks = items.map { _ in true }
  }

  /// The ticked items, of which there must be one; `noun` names an item in the error.
  func requireTickedItems(_ noun: String) throws -> [Item] {
    guard ticks.contains(true) else { throw Failure("Tick at least one \(noun).") }
    return tickedItems
  }

  override var labelWidth: Int { super.labelWidth + 1 }

  override var heights: ClosedRange<Int> {
    min(max(items.count, 1), 3)...min(max(items.count, 1), 8)
  }

  /// The table's keys, except that an arrow at either end leaves the list.
  override var keyCommands: [KeyCommand] {
    let row = tableView.indexPathForSelectedRow?.row ?? 0
    let leaving: [Key] = (row == 0 ? [.up] : []) + (row == items.count - 1 ? [.down] : [])
    let tickAll = ticks.contains(false)
    return tableView.keyCommands.filter { !leaving.contains($0.keys[0]) }.sorted {
      $0.priority > $1.priority
    } + [
      KeyCommand("a", title: tickAll ? "all" : "none", help: "Tick all, or none") {
        self.setTicks(self.ticks.indices, to: tickAll)
      },
      KeyCommand("u", title: "up to here", help: "Tick everything up to here", priority: .low) {
        self.setTicks(0..<min(row + 1, self.ticks.count), to: true)
      },
    ]
  }

  override func layoutSubviews() {
    // The table's own mark for the selected row stands in the gap after the label.
    tableView.frame = bounds.inset(left: valueColumn - 2)
    tableView.showsSelection = isFocused
  }

  override func draw(with painter: Painter) {
    let text = StyledText("  \(label)", style: isFocused ? .selected : .secondary)
    painter.draw(text, in: Rect(x: 0, y: 0, width: valueColumn - 2, height: 1))
  }

  func tableView(_ tableView: TableView, numberOfRowsInSection section: Int) -> Int { items.count }

  func tableView(_ tableView: TableView, cellForRowAt indexPath: IndexPath) -> TableViewCell {
    let (title, detail) = describe(items[indexPath.row])
    return TableViewCell(
      text: StyledText(title), detail: StyledText(detail, style: .secondary),
      isTicked: ticks[indexPath.row])
  }

  func tableView(_ tableView: TableView, didSelectRowAt indexPath: IndexPath) {
    form?.focus(self)
    setTicks(indexPath.row..<indexPath.row + 1, to: !ticks[indexPath.row])
  }

  private func setTicks(_ rows: Range<Int>, to isTicked: Bool) {
    for row in rows { ticks[row] = isTicked }
    form?.userDidChange(self)
  }
}
