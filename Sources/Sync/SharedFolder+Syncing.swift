import FoundationEssentials
import WordStore

/// What a sync did.
package struct SyncReport: Sendable {
  package let folder: String
  package var sent = SyncTally()
  package var received = SyncTally()
  /// The files that are not whole, and are tried again next time.
  package var unreadFiles: [String] = []
  /// Whether some files are from a later version.
  package var needsUpgrade = false
}

extension SharedFolder {
  /// Leaves the store's news in the folder, and takes in the files that it has not read.
  ///
  /// `beforeJoining` runs before a store that has never synced takes in another's files.
  package func sync(_ store: WordStore, now: () -> Date, beforeJoining: () throws -> Void) throws
    -> SyncReport
  {
    let replica = try Replica(of: store)
    // Read first, or a file that another sync of this store is just writing would seem lost.
    let known = try replica.knownFiles()
    let present = files()
    if known.isEmpty, !present.isEmpty { try beforeJoining() }
    // A machine that has not read a lost file can now get its contents only from those that have.
    let lost = known.subtracting(present)
    if known.isEmpty || !lost.isEmpty { try replica.startAfresh(forgetting: lost) }
    try replica.send { try write($0, at: now()) }

    var report = SyncReport(folder: path)
    let unread = present.filter { !known.contains($0) }
    // A file that cannot be read is reported below.
    for file in unread.dropFirst() { try? replica.foresee(read(file)) }
    for file in unread {
      do {
        try replica.receive(read(file), from: file)
      } catch is Parcel.TooNew {
        report.needsUpgrade = true
      } catch let error as StoreError where !error.mayBeDueToContents {
        throw error
      } catch {
        report.unreadFiles.append(file.name)
      }
    }
    if !unread.isEmpty {
      try replica.settle()
      try replica.send { try write($0, at: now()) }
    }
    (report.sent, report.received) = (replica.sent, replica.received)
    return report
  }
}

extension StoreError {
  /// The store refuses a row that breaks its rules in SQLite's own words.
  fileprivate var mayBeDueToContents: Bool {
    if case .system = cause { true } else { false }
  }
}
