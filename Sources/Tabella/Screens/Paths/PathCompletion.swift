import Files
import Glibc
import WordStore

/// The files and folders that a partly typed path could go on to name.
struct PathCompletion {
  struct Entry: Equatable {
    let name: String
    let isFolder: Bool

    /// The name as it goes into a path.
    var component: String { isFolder ? name + "/" : name }
  }

  /// Folders first, then by name. Hidden ones only once a dot is typed.
  let entries: [Entry]
  private let typed: String
  /// What was typed up to its last slash.
  private let folder: String

  /// The files of `store` are left out.
  init(of typed: String, apartFrom store: StoreFile? = nil) {
    self.typed = typed
    folder = typed.lastIndex(of: "/").map { String(typed[...$0]) } ?? ""
    let start = typed.dropFirst(folder.count).lowercased()
    let place = folder.isEmpty ? "./" : Self.expanded(folder)
    let hidden = store?.ownNames(in: place) ?? []
    // A folder that does not exist or cannot be read has nothing to offer.
    let names = FileSystem.names(in: place).filter { !hidden.contains($0) }
    entries =
      names.filter { $0.lowercased().hasPrefix(start) && ($0.first != "." || start.first == ".") }
      .map { Entry(name: $0, isFolder: FileSystem.isFolder(place + $0)) }
      .sorted {
        ($0.isFolder ? 0 : 1, $0.name.lowercased()) < ($1.isFolder ? 0 : 1, $1.name.lowercased())
      }
  }

  func path(of entry: Entry) -> String { folder + entry.component }

  /// The typed path, made as long as all entries agree.
  var completed: String {
    guard let first = entries.first else { return typed == "~" ? "~/" : typed }
    let common = entries.reduce(first.component) { common, entry in
      String(zip(common, entry.component).prefix { $0.lowercased() == $1.lowercased() }.map(\.0))
    }
    return folder + common
  }

  /// The path as the system needs it: without `~`, or the quotes around a file dragged in.
  static func expanded(_ typed: String) -> String {
    let trimmed = typed.last == " " ? typed.dropLast() : typed[...]
    let isQuoted = trimmed.count > 2 && trimmed.first == "'" && trimmed.last == "'"
    let path = isQuoted ? String(trimmed.dropFirst().dropLast()) : typed
    guard path == "~" || path.hasPrefix("~/"),
      let home = getenv("HOME").map({ String(systemPath: $0) })
    else { return path == "-" ? "./-" : path }
    return home + path.dropFirst()
  }
}
