import Files
import WordStore

extension OutputFile {
  /// A file to write, which is refused if it is the store or belongs to it.
  package init(path: String, sparing store: StoreFile) throws {
    guard !store.includes(StoreFile(path: path)) else { throw StoreError(path, .isTheStore) }
    self.init(path: path)
  }
}
