import Glibc

/// Lines of tab-separated text in the order of their bytes, searched where they lie.
struct SortedTable: Sendable {
  /// One line.
  struct Row {
    fileprivate let start: UnsafePointer<CChar>

    subscript(column: Int) -> String {
      let field = field(column)
      let bytes = UnsafeRawBufferPointer(start: field, count: strcspn(field, "\t\n"))
      return String(decoding: bytes, as: UTF8.self)
    }

    func number(_ column: Int) -> Int { strtol(field(column), nil, 10) }

    private func field(_ column: Int) -> UnsafePointer<CChar> {
      var field = start
      for _ in 0..<column { field += strcspn(field, "\t") + 1 }
      return field
    }
  }

  private let text: StaticString

  /// Every line ends in a line feed, and has all the columns that will be asked for.
  init(_ text: StaticString) { self.text = text }

  /// The rows whose first column is the key.
  func rows(withKey key: String) -> [Row] { rows(startingWith: key + "\t") }

  func rows(startingWith prefix: String) -> [Row] {
    let bytes = UnsafeRawPointer(text.utf8Start).assumingMemoryBound(to: CChar.self)
    let length = prefix.utf8.count
    return prefix.withCString { prefix in
      var (low, high) = (0, text.utf8CodeUnitCount)
      while low < high {
        var start = (low + high) / 2
        while start > low, bytes[start - 1] != Self.lineFeed { start -= 1 }
        if strncmp(bytes + start, prefix, length) < 0 {
          low = start + strcspn(bytes + start, "\n") + 1
        } else {
          high = start
        }
      }
      var rows: [Row] = []
      while low < text.utf8CodeUnitCount, strncmp(bytes + low, prefix, length) == 0 {
        rows.append(Row(start: bytes + low))
        low += strcspn(bytes + low, "\n") + 1
      }
      return rows
    }
  }

  private static let lineFeed = CChar(UInt8(ascii: "\n"))
}
