import Latin
import WordStore

/// What the commands that look words up have in common.
extension Call {
  /// The operand that names words. A blank one is refused, since it would take them all.
  var query: String? {
    get throws {
      guard let text = arguments.operands.first else { return nil }
      guard Query(text) != nil else { throw UsageError("“\(text)” has nothing to search for.") }
      return text
    }
  }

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
