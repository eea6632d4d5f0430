/// The store's format. A released migration never changes: a new format is a new script at the end.
enum Schema {
  /// "Tabl", which marks the file as ours.
  static let applicationID = 0x5461_626C

  /// Script `n` takes a store from `user_version` `n` to `n + 1`.
  static let migrations = [format1, format2]

  /// A script for each topic, in the order in which they run.
  private static let format2 = [
    memory, withoutStems, tags,
    texts,
    tutor,
    revisions,
    undo,
    sync,
  ].joined(separator: "\n")
}
