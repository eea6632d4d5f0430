import SQLite

extension WordStore {
  /// The name of something that the program remembers for itself.
  package struct Property: Sendable {
    let key: String

    package init(_ key: String) {
      self.key = key
    }
  }

  package func value(of property: Property) throws -> String? {
    try database.one("SELECT value FROM property WHERE key = ?", [property.key]) { $0.string(0) }
  }

  package func set(_ property: Property, to value: String) throws {
    try database.execute("REPLACE INTO property VALUES (?, ?)", [property.key, value])
  }

  /// Sets a property unless that means waiting for another program, and says whether it did.
  package func setUnlessBusy(_ property: Property, to value: String) throws -> Bool {
    try database.executeScript("PRAGMA busy_timeout = 0")
    defer { try? database.executeScript("PRAGMA busy_timeout = \(StoreFile.busyTimeout)") }
    do {
      try set(property, to: value)
      return true
    } catch let error as StoreError where error.cause == .busy {
      return false
    }
  }

  /// The settings that the user has changed, by key.
  package func changedSettings() throws -> [String: String] {
    let pairs = try database.all("SELECT key, value FROM setting") { ($0.string(0), $0.string(1)) }
    return Dictionary(pairs) { first, _ in first }
  }

  package func setSetting(_ key: String, to value: String) throws {
    try put([key, value], into: "setting")
  }

  /// Keeps a row of a small table. One that is there already is no change, to undo or to sync.
  func put(_ row: [any Bindable], into table: String) throws {
    let places = row.map { _ in "?" }.joined(separator: ", ")
    try database.execute(
      "REPLACE INTO \(table) SELECT \(places) EXCEPT SELECT * FROM \(table)", row)
  }
}
