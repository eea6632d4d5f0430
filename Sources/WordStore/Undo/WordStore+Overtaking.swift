import SQLite

/// What another machine has done since a change is not this one's to take back.
extension WordStore {
  /// Makes every change forget what it overwrote in some fields of a term or a deck.
  func keepFromUndo(_ fields: [Entity.Field], of id: Int, in entity: Entity) throws {
    // An edit that stands must go on being known as one.
    let origin =
      fields.contains(where: \.isEditable) ? entity.fields.filter { $0.name == "origin" } : []
    for name in (fields + origin).flatMap({ Journal.names(of: $0, in: entity) }) {
      try keepFromUndo(entity.name(of: id), field: name)
    }
  }

  /// Makes every change forget what it overwrote in a row of a small table, or in one field.
  func keepFromUndo(_ row: RowName, field: String = "") throws {
    try database.execute(
      """
      DELETE FROM former_value
      WHERE change IN (SELECT id FROM change) AND kind = ? AND key = ? AND field = ?
      """, [row.kind, row.key, field])
  }

  /// Forgets the import that brought an answer which another machine has of its own, as after a
  /// move by export. Taking it back would cost that machine its words and their history.
  func forgetChange(thatAddedAnswerWhere condition: String, _ arguments: [any Bindable]) throws {
    let changes = try database.all(
      """
      SELECT change FROM added_range CROSS JOIN answer
      WHERE kind = 'answer' AND \(condition) AND answer.id > above AND answer.id <= through
      """, arguments
    ) { $0.int(0) }
    for change in changes { try forget(change) }
  }

  /// The ids that were freed at the end of a log are given again, to rows that no change added.
  func trimAddedRanges() throws {
    for log in Journal.logs {
      try database.execute(
        "UPDATE added_range SET through = min(through, ?) WHERE kind = ?",
        [database.int("SELECT max(id) FROM \(log)"), log])
    }
  }
}
