import Glibc

/// What Foundation's `FileManager` does, for paths that need not be UTF-8.
package enum FileSystem {
  /// The names in a folder, in no order; none if it cannot be read.
  package static func names(in folder: String) -> [String] {
    guard let stream = opendir(folder.systemPath) else { return [] }
    defer { closedir(stream) }
    let offset = MemoryLayout<dirent>.offset(of: \.d_name) ?? 0
    var names: [String] = []
    while let entry = readdir(stream) {
      let name = (UnsafeRawPointer(entry) + offset).assumingMemoryBound(to: CChar.self)
      names.append(String(systemPath: name))
    }
    return names.filter { $0 != "." && $0 != ".." }
  }

  package static func isFolder(_ path: String) -> Bool {
    access((path + "/.").systemPath, F_OK) == 0
  }

  /// A path that finds a file from any folder, under its own name even if that is a link's.
  /// Nil for what is no regular file, such as a pipe.
  package static func absolutePath(ofFile path: String) -> String? {
    var status = stat()
    guard stat(path.systemPath, &status) == 0, status.st_mode & S_IFMT == S_IFREG,
      let name = path.split(separator: "/").last
    else { return nil }
    return resolved(path.dropLast(name.count) + ".").map { "\($0)/\(name)" }
  }

  /// The absolute path without symbolic links; nil if there is no such file.
  package static func resolved(_ path: String) -> String? {
    guard let resolved = realpath(path.systemPath, nil) else { return nil }
    defer { free(resolved) }
    return String(systemPath: resolved)
  }
}
