import Glibc

/// A file's text as UTF-8, and the encoding that it was in.
struct DecodedText {
  private(set) var bytes: [UInt8]
  let encoding: String
  /// Set where the encoding had to be assumed.
  private(set) var warning: String?

  /// Decodes a file from the named encoding, or from the one that its bytes show.
  init(_ file: [UInt8], encoding named: String? = nil) throws(ListError) {
    let name = named ?? Self.wideEncoding(of: file)
    if name == nil, (try? UTF8Span(validating: file.span)) != nil {
      bytes = file
      encoding = "UTF-8"
    } else if let name = name ?? WebPage.declaredEncoding(of: file) {
      bytes = try Converter(from: name).convert(file)
      encoding = name
    } else {
      var (firstForeignLine, foreignCount) = (0, 0)
      bytes = try Converter(from: "UTF-8").convert(file) { byte, text in
        if foreignCount == 0 { firstForeignLine = text.lineCount }
        foreignCount += 1
        text += Converter.windows1252(byte)
      }
      // Each character beyond ASCII has one such byte.
      let isMostlyUTF8 = bytes.count { $0 >= 0xC2 } >= 2 * foreignCount
      encoding = isMostlyUTF8 ? "UTF-8" : "Windows-1252"
      let place =
        isMostlyUTF8
        ? "Line \(firstForeignLine) is not UTF-8 like the rest" : "The file is not UTF-8"
      warning =
        "\(place), and was read as Windows-1252. If its accents are wrong, name its encoding with "
        + "--encoding, such as cp1250 or macintosh."
    }
    while bytes.starts(with: "\u{FEFF}".utf8) { bytes.removeFirst(3) }
    guard Self.looksLikeText(bytes) else { throw ListError(.notAWordList) }
    replaceNoBreakSpaces()
  }

  /// UTF-16 or UTF-32, known by a byte order mark or by where the zero bytes of ASCII fall.
  private static func wideEncoding(of file: [UInt8]) -> String? {
    if file.starts(with: [0xFF, 0xFE, 0, 0]) { return "UTF-32LE" }
    if file.starts(with: [0, 0, 0xFE, 0xFF]) { return "UTF-32BE" }
    if file.starts(with: [0xFF, 0xFE]) { return "UTF-16LE" }
    if file.starts(with: [0xFE, 0xFF]) { return "UTF-16BE" }
    let zeros = file.prefix(4096).indices.filter { file[$0] == 0 }
    guard zeros.count > min(file.count, 4096) / 8 else { return nil }
    let even = zeros.count { $0.isMultiple(of: 2) }
    if even * 10 < zeros.count { return "UTF-16LE" }
    return even * 10 > zeros.count * 9 ? "UTF-16BE" : nil
  }

  private static func looksLikeText(_ bytes: [UInt8]) -> Bool {
    let start = bytes.prefix(8192)
    let controls = start.count { $0 < .space && $0 != 0x1B && !(0x07...0x0D).contains($0) }
    return controls <= 4 + start.count / 50
  }

  /// Done before splitting, because a dash between no-break spaces is a separator too.
  private mutating func replaceNoBreakSpaces() {
    guard memchr(bytes, 0xC2, bytes.count) != nil else { return }
    var (read, written) = (0, 0)
    while read < bytes.count {
      let isSpace = bytes[read] == 0xC2 && read + 1 < bytes.count && bytes[read + 1] == 0xA0
      bytes[written] = isSpace ? .space : bytes[read]
      read += isSpace ? 2 : 1
      written += 1
    }
    bytes.removeLast(read - written)
  }
}
