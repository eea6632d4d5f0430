import Files
import Study
import Sync
import WordStore

extension SyncReport {
  var summary: String {
    "Synced with \(folder.legible): took in \(received.phrase), and sent \(sent.phrase)."
  }

  /// Short enough for the line above the toolbar.
  var notice: String {
    guard warnings.isEmpty else { return "Synced in part; `:sync` says why" }
    let hasOnlySent = received == SyncTally() && sent != SyncTally()
    return hasOnlySent ? "Synced: sent \(sent.phrase)" : "Synced: took in \(received.phrase)"
  }

  var warnings: [String] {
    let unread = unreadFiles.first.map { name in
      """
      \(unreadFiles.count.of("file")) could not be read yet (\(name.legible)), and will be tried \
      again. If one stays so when the folder has finished copying, delete it: the machine that \
      wrote it sends it again.
      """
    }
    let upgrade = "Another machine has a newer Tabella. Upgrade this one to take in its changes."
    return [unread, needsUpgrade ? upgrade : nil].compactMap(\.self)
  }
}

extension SyncTally {
  fileprivate var phrase: String {
    let other = answers + terms > 0 ? "other change" : "change"
    let parts = [(answers, "answer"), (terms, "word"), (otherChanges, other)].filter { $0.0 > 0 }
    return parts.isEmpty ? "nothing" : parts.map { $0.of($1) }.joined(separator: ", ")
  }
}
