import WordStore

extension Library {
  /// Works out the cards afresh from the log, with all else that is only kept for speed.
  package func rebuildCaches() throws {
    try store.rebuildCaches()
  }
}
