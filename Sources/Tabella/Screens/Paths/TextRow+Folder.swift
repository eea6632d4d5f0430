import Files

extension TextRow {
  /// A row for the path of a folder, with completion.
  static func folder(_ path: String) -> TextRow {
    let row = TextRow("Folder", text: path, hint: "`tab` completes the path.")
    row.field.completion = { PathCompletion(of: $0).completed }
    return row
  }

  /// The path of the folder that the row names.
  func requireFolder() throws -> String {
    let path = PathCompletion.expanded(text)
    guard !path.isEmpty, FileSystem.isFolder(path) else {
      throw Failure("There is no folder “\(text.legible)”.")
    }
    return path
  }
}
