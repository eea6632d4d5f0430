import ControllerKit
import Testing

struct TableTests {
  private final class Table: TableViewController {
    var counts = [2, 0, 100_000]
    var asked: Set<IndexPath> = []
    var chosen: [IndexPath] = []
    var failure: Failure?
    private let names = ["A", "B", "C"]

    override func numberOfSections(in tableView: TableView) -> Int { counts.count }
    override func sectionIndexTitles(for tableView: TableView) -> [String] { names }

    override func tableView(_ tableView: TableView, numberOfRowsInSection section: Int) -> Int {
      counts[section]
    }

    override func tableView(_ tableView: TableView, titleForHeaderInSection section: Int) -> String?
    {
      names[section]
    }

    override func tableView(
      _ tableView: TableView, cellForRowAt indexPath: IndexPath
    ) throws -> TableViewCell {
      if let failure { throw failure }
      asked.insert(indexPath)
      return TableViewCell(
        text: "row \(indexPath.row)", detail: "detail", isTicked: chosen.contains(indexPath))
    }

    override func tableView(_ tableView: TableView, didSelectRowAt indexPath: IndexPath) {
      chosen.append(indexPath)
    }
  }

  private let table = Table()

  @Test func `a table shows its index, headers, ticks and selection`() {
    let stage = Stage(table)
    stage.press(.enter, .right)
    stage.press(.up, .up)
    #expect(
      stage.screen == """

         A B C
         ━─────────────────────────────────────
         A                                    ┃
         › [✓] row 0                   detail │
           [ ] row 1                   detail │
         C                                    │
           [ ] row 0                   detail │
           [ ] row 1                   detail │
           [ ] row 2                   detail │

         ↑↓ move  ←→ jump  enter open
        """)
  }

  @Test func `only the rows in view are asked for`() {
    let stage = Stage(table)
    stage.press(.end)
    #expect(stage.lines[9].hasPrefix(" › [ ] row 99999"))
    #expect(table.asked.count == 12)
  }

  @Test func `a click chooses the row under it, and a click on the index jumps`() {
    let stage = Stage(table)
    stage.send(.click(Point(x: 9, y: 5)), .click(Point(x: 9, y: 6)), .click(Point(x: 5, y: 1)))
    #expect(table.chosen == [IndexPath(row: 1, section: 0)])
    #expect(table.tableView.indexPathForSelectedRow == IndexPath(row: 0, section: 2))
  }

  @Test func `the selection follows when rows go, and an empty table says what to do`() {
    let stage = Stage(table)
    stage.press(.end)
    table.counts = [2, 0, 0]
    table.tableView.reloadData()
    #expect(table.tableView.indexPathForSelectedRow == IndexPath(row: 1, section: 0))
    table.counts = []
    table.tableView.emptyText = "Add a word."
    table.tableView.reloadData()
    stage.press(.down, .enter)
    #expect(stage.screen.contains("Add a word.") && table.chosen.isEmpty)
  }

  @Test func `a failing data source is reported once`() {
    table.failure = Failure()
    let stage = Stage(table)
    #expect(stage.screen.contains("The disk is full."))
    stage.press(.enter)
    #expect(table.presentedViewController == nil)
  }
}
