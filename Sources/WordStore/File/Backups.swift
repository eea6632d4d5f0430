import FoundationEssentials
import Study

/// The rolling copies of a store, kept in a folder beside it.
package struct Backups: Sendable {
  /// Why a copy was made. Each occasion keeps its own newest copies.
  package enum Occasion: String, Sendable {
    case daily, manual, migration, restore
    case deckDeletion = "deck-deletion"
  }

  static let keptPerOccasion = 7

  private let folder: String
  private let store: StoreFile

  package init(of store: StoreFile) {
    self.store = store
    folder = store.beside(".backups").path
  }

  /// The copies, oldest first.
  package var all: [StoreFile] {
    StoreFile.files(in: folder).filter { $0.path.hasSuffix(".sqlite") }
  }

  package func hasDaily(on day: StudyDay) -> Bool {
    file(stamped: day.description, .daily).exists
  }

  package func makeDaily(on day: StudyDay) throws {
    try make(file(stamped: day.description, .daily), .daily, by: store.copy)
  }

  @discardableResult
  package func make(_ occasion: Occasion, at time: Date = .now) throws -> StoreFile {
    try make(unusedFile(at: time, occasion), occasion, by: store.copy)
  }

  func keepReplacedStore(at time: Date) throws -> StoreFile {
    try make(unusedFile(at: time, .restore), .restore, by: store.copyBytes)
  }

  @discardableResult
  private func make(_ file: StoreFile, _ occasion: Occasion, by copy: (StoreFile) throws -> Void)
    throws -> StoreFile
  {
    try file.makeFolder()
    try copy(file)
    let others = all.filter { $0.path.hasSuffix("-\(occasion.rawValue).sqlite") && $0 != file }
    for old in others.dropLast(Self.keptPerOccasion - 1) {
      for part in [old] + old.sideFiles { try part.remove() }
    }
    return file
  }

  private func unusedFile(at time: Date, _ occasion: Occasion) -> StoreFile {
    let file = file(
      stamped: Date.ISO8601FormatStyle(timeSeparator: .omitted).format(time), occasion)
    return file.exists ? unusedFile(at: time + 1, occasion) : file
  }

  private func file(stamped stamp: String, _ occasion: Occasion) -> StoreFile {
    StoreFile(path: "\(folder)/\(stamp)-\(occasion.rawValue).sqlite")
  }
}
