import Files

/// Reads a whole file, or standard input, and refuses one beyond the limit before holding it.
package enum InputFile {
  /// The path `-` stands for standard input. Errors name the file as `name`.
  package static func bytes(at path: String, named name: String) throws(ListError) -> [UInt8] {
    do {
      return try FileSystem.contents(of: path) {
        $0.starts(with: JSONArchive.opening) ? Limits.archiveBytes : Limits.fileBytes
      }
    } catch {
      switch error {
      case .tooLarge:
        if path != "-", let package = AnkiPackage.withoutMedia(at: path) { return package }
        throw ListError(.fileTooLarge, file: name)
      case .unreadable(let reason): throw ListError(.unreadable(reason), file: name)
      }
    }
  }
}
