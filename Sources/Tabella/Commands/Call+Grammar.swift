import Latin
import WordLists

/// What the commands that look words up have in common.
extension Call {
  /// The operands, with the lines of standard input in place of `-`.
  func items() throws -> [String] {
    var items: [String] = []
    for operand in arguments.operands {
      guard operand == "-" else {
        items.append(operand)
        continue
      }
      while let line = try console.readLine() {
        if !line.allSatisfy(\.isWhitespace) { items.append(line) }
      }
    }
    return items.map { item in
      Spelling.composed(item.split(whereSeparator: \.isWhitespace).joined(separator: " "))
    }
  }
}

extension Console {
  /// Prints an array with one element a line.
  func printJSON(_ elements: [JSON]) throws {
    try print("[" + elements.map(\.text).joined(separator: "\n,") + "]")
  }
}
