import FoundationEssentials
import SQLite
import Study

/// Stamps each change to what is synced and lists it as unsent, so that no writer has to.
///
/// It works by temporary triggers, made before a connection's first write. New terms and answers
/// have none: they are found later by their ids, so an import pays nothing.
final class ChangeRecorder {
  var now: () -> Date = { .now }
  var isPaused = false
  private var hasTriggers = false

  func prepare(_ database: Connection) throws {
    guard !hasTriggers, !isPaused, !database.isInTransaction else { return }
    try database.define("stamp") { [self] in isPaused ? nil : now().milliseconds }
    let triggers =
      [Entity.deck, .term].flatMap(Self.triggers(for:))
      + (try SyncedTable.all(in: database)).flatMap(Self.triggers(for:))
    try database.executeScript(
      triggers.enumerated().map {
        "CREATE TEMP TRIGGER IF NOT EXISTS record_\($0) AFTER \($1) END;"
      }.joined())
    hasTriggers = true
  }

  private static func triggers(for entity: Entity) -> [String] {
    let row = "\(entity.owner.map { "new.\($0)" } ?? "0"), '\(entity.table)', new.id"
    return entity.fields.map { field in
      let change =
        field.change ?? field.columns.map { "old.\($0) IS NOT new.\($0)" }.joined(separator: " OR ")
      let rank = field.isEditable ? "iif(new.listed_latin IS NULL, 0, \(Entity.editRank))" : "0"
      return """
        UPDATE OF \(field.columns.joined(separator: ", ")) ON \(entity.table)
        WHEN (\(change)) AND stamp() IS NOT NULL BEGIN
        \(stamping(row, field: field.name, rank: rank)) \(listing(row))
        \(field.consequence.map { "UPDATE \(entity.table) SET \($0) WHERE id = new.id;" } ?? "")
        """
    }
  }

  private static func triggers(for table: SyncedTable) -> [String] {
    let events =
      table.isLog ? [("UPDATE", "new")] : [("INSERT", "new"), ("UPDATE", "new"), ("DELETE", "old")]
    return events.map { event, row in
      let name = table.nameOf(row)
      return """
        \(event) ON \(table.name) WHEN stamp() IS NOT NULL BEGIN
        \(table.isLog ? "" : stamping(name, field: "", rank: "0")) \(listing(name))
        """
    }
  }

  /// A change always beats the value that it replaced, whatever the clocks say.
  private static func stamping(_ row: String, field: String, rank: String) -> String {
    """
    INSERT INTO register VALUES (\(row), '\(field)', max(2, stamp()) + \(rank))
    ON CONFLICT DO UPDATE SET stamp = max(excluded.stamp, stamp + 1);
    """
  }

  private static func listing(_ row: String) -> String {
    "INSERT INTO unsent VALUES (\(row), 0) ON CONFLICT DO UPDATE SET version = version + 1;"
  }
}

extension WordStore {
  /// Sets the clock by which changes are stamped.
  package func stampChanges(by now: @escaping () -> Date) {
    recorder.now = now
  }

  /// Makes changes that are not the user's, and that no other machine is to hear of.
  package func unrecorded<Result>(_ body: () throws -> Result) rethrows -> Result {
    let wasPaused = recorder.isPaused
    recorder.isPaused = true
    defer { recorder.isPaused = wasPaused }
    return try body()
  }
}
