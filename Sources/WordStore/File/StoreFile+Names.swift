import Files

extension StoreFile {
  /// The names under which the store, its side files and its backups would stand in a folder.
  package func ownNames(in folder: String) -> Set<String> {
    guard let place = FileSystem.resolved(folder) else { return [] }
    let own = [self, target, lock, beside(Backups.folderEnding)] + sideFiles
    return Set(
      own.filter { FileSystem.resolved($0.folder) == place }
        .compactMap { $0.path.split(separator: "/").last.map(String.init) })
  }
}
