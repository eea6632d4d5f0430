import Files
import FoundationEssentials
import Study

/// The rolling copies of a store, kept in a folder beside it.
///
/// A name such as `2027-01-04.12-daily.sqlite` holds a running number beside the time, since a
/// wrong clock must not decide which copies are the oldest.
package struct Backups: Sendable {
  /// Why a copy was made. Each occasion keeps its own newest copies.
  package enum Occasion: String, Sendable {
    case daily, manual, migration, restore
    case deckDeletion = "deck-deletion"
    case firstSync = "first-sync"
  }

  static let keptPerOccasion = 7
  static let folderEnding = ".backups"
  private static let setAsideEnding = "-kept.sqlite"

  private let folder: String
  private let store: StoreFile

  package init(of store: StoreFile) {
    self.store = store
    folder = store.beside(Self.folderEnding).path
  }

  /// The copies, oldest first.
  package var all: [StoreFile] {
    StoreFile.files(in: folder).filter { $0.path.hasSuffix(".sqlite") }
      .sorted { (number(of: $0), $0.path) < (number(of: $1), $1.path) }
  }

  /// The copies that newer ones will push out.
  var rolling: [StoreFile] { all.filter { !$0.path.hasSuffix(Self.setAsideEnding) } }

  /// Whether a file stands among some store's backups.
  static func holds(_ file: StoreFile) -> Bool {
    FileSystem.resolved(file.target.folder)?.hasSuffix(folderEnding) == true
  }

  package func hasDaily(on day: StudyDay) -> Bool {
    copies(.daily).last?.path.hasPrefix("\(folder)/\(day)") == true
  }

  package func makeDaily(on day: StudyDay) throws {
    try make(.daily, stamped: day.description, by: store.copy)
  }

  @discardableResult
  package func make(_ occasion: Occasion, at time: Date = .now) throws -> StoreFile {
    try make(occasion, stamped: Self.stamp(time), by: store.copy)
  }

  func keepReplacedStore(at time: Date) throws -> StoreFile {
    try make(.restore, stamped: Self.stamp(time), by: store.copyBytes)
  }

  /// Keeps for good the copies of a store that is gone, which those of a new one would push out.
  func setAside() throws {
    for file in rolling {
      let kept = StoreFile(path: file.path.dropLast(".sqlite".count) + Self.setAsideEnding)
      for (old, new) in [(file.log, kept.log), (file, kept)] where old.exists {
        try old.move(over: new)
      }
    }
  }

  @discardableResult
  private func make(
    _ occasion: Occasion, stamped stamp: String, by copy: (StoreFile) throws -> Void
  )
    throws -> StoreFile
  {
    let number = (all.last.map(number) ?? 0) + 1
    let file = StoreFile(path: "\(folder)/\(stamp).\(number)-\(occasion.rawValue).sqlite")
    try file.makeFolder()
    try copy(file)
    for old in copies(occasion).dropLast(Self.keptPerOccasion) {
      for part in [old] + old.sideFiles { try part.remove() }
    }
    return file
  }

  private func copies(_ occasion: Occasion) -> [StoreFile] {
    all.filter { $0.path.hasSuffix("-\(occasion.rawValue).sqlite") }
  }

  /// Copies of format 1 have no number, and are the oldest.
  private func number(of file: StoreFile) -> Int {
    let afterTime = file.path.dropFirst(folder.count + 1).drop { $0 != "." }.dropFirst()
    return UInt32(afterTime.prefix { $0 != "-" }).map(Int.init) ?? 0
  }

  private static func stamp(_ time: Date) -> String {
    Date.ISO8601FormatStyle(timeSeparator: .omitted).format(time)
  }
}
