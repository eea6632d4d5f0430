import WordStore

extension Library {
  /// What to tell a user whose store was made just now, in the place of one that left backups.
  package var warningOfLostStore: String? {
    guard store.isNew, !Backups(of: store.file).all.isEmpty else { return nil }
    return "The store \(store.file.path) was gone, so a new one was made. The old one's backups "
      + "are kept: run `tabella restore` to see them."
  }

  /// Works out the cards afresh from the log, with all else that is only kept for speed.
  package func rebuildCaches() throws {
    try store.rebuildCaches()
  }
}
