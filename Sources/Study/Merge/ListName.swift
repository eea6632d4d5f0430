/// The name of a list's file, without its folder.
package struct ListName: Equatable, Sendable {
  package let file: String

  package init(_ file: String) {
    self.file = file
  }

  /// The name without its extension.
  package var stem: String {
    guard let dot = file.lastIndex(of: "."), dot != file.startIndex else { return file }
    return String(file[..<dot])
  }

  /// Whether one name is what a browser or a file manager makes of the other: `list (1).csv`.
  package func isCopy(of other: ListName) -> Bool {
    self != other && original == other.original
  }

  private var original: String {
    var name = stem.lowercased()[...]
    if name.last == ")" {
      let rest = name.dropLast().reversed().drop(while: \.isNumber)
      if rest.first == "(" { name = name.prefix(rest.count - 1) }
    }
    if name.hasSuffix(" copy") { name.removeLast(4) }
    while name.last == " " || name.last == "-" { name.removeLast() }
    return String(name)
  }
}
