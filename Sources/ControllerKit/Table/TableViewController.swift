/// A controller whose view is a table, which it reloads each time it appears.
///
/// A subclass overrides the data source methods. One that refreshes its model in
/// `viewWillAppear()` calls `super` afterwards.
open class TableViewController: ViewController, TableViewDataSource, TableViewDelegate {
  package let tableView = TableView()

  open override func loadView() -> View {
    tableView.dataSource = self
    tableView.delegate = self
    return tableView
  }

  open override func viewWillAppear() {
    tableView.reloadData()
  }

  open override func preferredContentSize(fitting available: Size) -> Size {
    Size(width: Self.sheetWidth, height: max(3, tableView.contentHeight))
  }

  open func numberOfSections(in tableView: TableView) -> Int { 1 }

  open func tableView(_ tableView: TableView, numberOfRowsInSection section: Int) -> Int { 0 }

  open func tableView(
    _ tableView: TableView, cellForRowAt indexPath: IndexPath
  ) throws -> TableViewCell {
    preconditionFailure("A table controller with rows must override tableView(_:cellForRowAt:).")
  }

  open func tableView(_ tableView: TableView, titleForHeaderInSection section: Int) -> String? {
    nil
  }

  open func sectionIndexTitles(for tableView: TableView) -> [String] { [] }

  open func tableView(_ tableView: TableView, didSelectRowAt indexPath: IndexPath) throws {}
}
