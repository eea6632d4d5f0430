import Study

@testable import WordStore

extension MemoryRules {
  /// With the standard scheduler, whatever the settings.
  init(linker: Linker) {
    self.init(linker: linker) { _ in Scheduler(calendar: StudyCalendar()) }
  }
}

extension WordStore {
  /// Opens a store in which no term is linked to a word.
  convenience init(_ file: StoreFile, migrations: [String] = Schema.migrations) throws {
    let rules = MemoryRules(linker: .init(version: "") { _ in nil })
    try self.init(file, rules: rules, migrations: migrations)
  }
}
