import Files
import WordStore

extension Library {
  private static let exportFolder = WordStore.Property("export.folder")

  /// The folder that the screens last saved a file in or read a class's from, or else this one.
  package func exportFolder() throws -> String {
    try store.value(of: Self.exportFolder).flatMap(FileSystem.resolved) ?? FileSystem.resolved(".")
      ?? "."
  }

  /// It is only a convenience, so nothing waits for it.
  package func rememberExportFolder(_ path: String) throws {
    guard !store.isReadOnly, let folder = FileSystem.resolved(path) else { return }
    _ = try store.setUnlessBusy(Self.exportFolder, to: folder)
  }
}
