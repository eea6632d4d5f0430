import Glibc

/// Lines of tab-separated text in the order of their bytes, searched where they lie.
struct SortedTable: Sendable {
  /// One line.
  struct Row {
    fileprivate let start: UnsafePointer<UInt8>

    subscript(column: Int) -> String { String(decoding: field(column), as: UTF8.self) }

    func number(_ column: Int) -> Int {
      field(column).reduce(0) { $0 * 10 + Int($1 - UInt8(ascii: "0")) }
    }

    private func field(_ column: Int) -> UnsafeBufferPointer<UInt8> {
      var (field, count) = (start, -1)
      for _ in 0...column {
        (field, count) = (field + count + 1, 0)
        while field[count] != tab, field[count] != lineFeed { count += 1 }
      }
      return UnsafeBufferPointer(start: field, count: count)
    }
  }

  private static var tab: UInt8 { UInt8(ascii: "\t") }
  private static var lineFeed: UInt8 { UInt8(ascii: "\n") }

  private let text: StaticString
  /// Lines at even distances, among which a search takes its first steps without reading the text.
  private var landmarks: [(opening: UInt64, line: Int)] = []

  /// Every line ends in a line feed, and has all the columns that will be asked for.
  ///
  /// `spacing` is the number of bytes between landmarks: closer ones would take longer to set than
  /// a text's words take to find.
  init(_ text: StaticString, spacing: Int = 512) {
    self.text = text
    landmarks = stride(from: 0, to: size, by: spacing).map(line(after:)).filter { $0 < size }.map {
      (Self.opening(of: UnsafeBufferPointer(start: bytes + $0, count: size - $0).span), $0)
    }
  }

  /// The rows whose first column is the key.
  func rows(withKey key: String) -> [Row] { rows(startingWith: key + "\t") }

  func rows(startingWith prefix: String) -> [Row] {
    let prefix = prefix.utf8.span
    return rows(from: firstLine(notBefore: prefix), startingWith: prefix)
  }

  /// The rows whose keys are beginnings of the word, the longest first.
  func rows(withKeysThatBegin word: String) -> [Row] {
    var (key, line, found) = (Array(word.utf8), size, [Row]())
    while !key.isEmpty, line > 0 {
      key.append(Self.tab)
      line = firstLine(notBefore: key.span)
      found += rows(from: line, startingWith: key.span)
      // The line before lies between this key and any shorter one, and so begins with that.
      let length = min(key.count - 2, sharedLength(of: start(ofLineWith: line - 1), key.span))
      key.removeLast(key.count - length)
    }
    return found
  }

  /// The rows that have this word of small letters in any column, with or without a capital.
  func rows(holding word: String) -> [Row] {
    let letters = word.utf8.span
    guard !letters.isEmpty else { return [] }
    let small: UInt8 = 0x20
    func isLetter(_ index: Int) -> Bool {
      index >= 0 && (UInt8(ascii: "a")...UInt8(ascii: "z")).contains(bytes[index] | small)
    }
    var (index, found) = (0, [Row]())
    while index < size {
      if bytes[index] | small == letters[0] | small, !isLetter(index - 1),
        sharedLength(of: index + 1, letters.extracting(droppingFirst: 1)) == letters.count - 1,
        !isLetter(index + letters.count)
      {
        found.append(Row(start: bytes + start(ofLineWith: index)))
        index = line(after: index)
      } else {
        index += 1
      }
    }
    return found
  }

  private var bytes: UnsafePointer<UInt8> { text.utf8Start }
  private var size: Int { text.utf8CodeUnitCount }

  private func rows(from first: Int, startingWith prefix: Span<UInt8>) -> [Row] {
    var (line, found) = (first, [Row]())
    while line < size, sharedLength(of: line, prefix) == prefix.count {
      found.append(Row(start: bytes + line))
      line = self.line(after: line)
    }
    return found
  }

  /// The first eight bytes of a key and its tab, as a number that sorts as they do.
  private static func opening(of text: Span<UInt8>) -> UInt64 {
    var opening: UInt64 = 0
    for index in 0..<min(8, text.count) {
      opening |= UInt64(text[index]) << (56 - 8 * index)
      if text[index] == tab { break }
    }
    return opening
  }

  /// The two landmarks that stand nearest on either side of a prefix.
  private func lines(around prefix: Span<UInt8>) -> (Int, Int) {
    let opening = Self.opening(of: prefix)
    var (low, high) = (0, landmarks.count)
    while low < high {
      let middle = (low + high) / 2
      if landmarks[middle].opening < opening { low = middle + 1 } else { high = middle }
    }
    while high < landmarks.count, landmarks[high].opening == opening { high += 1 }
    return (
      low > 0 ? landmarks[low - 1].line : 0, high < landmarks.count ? landmarks[high].line : size
    )
  }

  private func firstLine(notBefore prefix: Span<UInt8>) -> Int {
    var (low, high) = lines(around: prefix)
    while low < high {
      let middle = line(after: (low + high) / 2)
      let probe = middle < high ? middle : low
      let shared = sharedLength(of: probe, prefix)
      if shared < prefix.count, bytes[probe + shared] < prefix[shared] {
        low = line(after: probe)
      } else {
        high = probe
      }
    }
    return low
  }

  /// How many bytes of `other` stand at an index, up to the end of its line.
  private func sharedLength(of index: Int, _ other: Span<UInt8>) -> Int {
    var length = 0
    while length < other.count, bytes[index + length] == other[length],
      other[length] != Self.lineFeed
    {
      length += 1
    }
    return length
  }

  private func line(after index: Int) -> Int {
    let end = memchr(bytes + index, Int32(Self.lineFeed), size - index)
    return end.map { UnsafeRawPointer($0) - UnsafeRawPointer(bytes) + 1 } ?? size
  }

  private func start(ofLineWith index: Int) -> Int {
    var start = max(0, index)
    while start > 0, bytes[start - 1] != Self.lineFeed { start -= 1 }
    return start
  }
}
