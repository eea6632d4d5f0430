/// Gives a table its content. Counts are read by `reloadData()`, and cells only for rows in view.
package protocol TableViewDataSource: AnyObject {
  func numberOfSections(in tableView: TableView) -> Int
  func tableView(_ tableView: TableView, numberOfRowsInSection section: Int) -> Int
  func tableView(_ tableView: TableView, cellForRowAt indexPath: IndexPath) throws -> TableViewCell
  func tableView(_ tableView: TableView, titleForHeaderInSection section: Int) -> String?
  /// A short title for every section, shown above the rows; none for a table without an index.
  func sectionIndexTitles(for tableView: TableView) -> [String]
}

extension TableViewDataSource {
  package func numberOfSections(in tableView: TableView) -> Int { 1 }

  package func tableView(_ tableView: TableView, titleForHeaderInSection section: Int) -> String? {
    nil
  }

  package func sectionIndexTitles(for tableView: TableView) -> [String] { [] }
}

/// Hears what the user does in a table.
package protocol TableViewDelegate: AnyObject {
  /// The user chose a row, with a click or the table's `selectionCommand`.
  func tableView(_ tableView: TableView, didSelectRowAt indexPath: IndexPath) throws
}
