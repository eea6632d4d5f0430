import Study
import WordStore

extension Library {
  /// Makes a change in one transaction, which `undo` can take back as one.
  ///
  /// `name` should follow "Took back", as "the import of week1.csv" does.
  package func undoably<Result>(_ name: String, _ body: () throws -> Result) throws -> Result {
    try store.recordChange(name, at: now, body)
  }

  /// Takes back the store's last change, and keeps the answers given since.
  package func undo(_ change: Change) throws {
    settings = try store.writeInBulk {
      let parameters = Settings(stored: try store.changedSettings()).parameters
      guard try store.takeBack(change) else { throw LibraryError.changedElsewhere }
      let restored = Settings(stored: try store.changedSettings())
      if restored.parameters != parameters { try store.replayAll() }
      return restored
    }
  }

  /// A change's name, with its day unless that is today.
  package func description(of change: Change) -> String {
    let days = today - calendar.day(of: change.time)
    return change.name + (days < 1 ? "" : days == 1 ? " yesterday" : " \(days) days ago")
  }
}

extension [Term] {
  /// One term by its headword, and several by their number.
  package var shortDescription: String {
    count == 1 ? "“\(self[0].shortName)”" : count.of("word")
  }
}
