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

  /// A file shows what it is well within so many bytes.
  private static let openingBytes = 4096
  /// Random bytes have a control character in every ten, and text hardly ever one.
  private static let (strayControls, bytesForOneMore) = (4, 50)

  /// UTF-16 or UTF-32, known by a byte order mark or by where the zero bytes of ASCII fall.
  private static func wideEncoding(of file: [UInt8]) -> String? {
    if file.starts(with: [0xFF, 0xFE, 0, 0]) || file.starts(with: [0, 0, 0xFE, 0xFF]) {
      return "UTF-32"
    }
    if file.starts(with: [0xFF, 0xFE]) || file.starts(with: [0xFE, 0xFF]) { return "UTF-16" }
    let start = file.prefix(openingBytes).indices
    let zeros = start.filter { file[$0] == 0 }
    // Some of its characters are ASCII, and each of those has one zero in its two bytes.
    guard Double(zeros.count) > Share.some * Double(start.count / 2) else { return nil }
    if zeros.share(where: { $0.isMultiple(of: 2) }) > Share.nearlyAll { return "UTF-16BE" }
    return zeros.share { !$0.isMultiple(of: 2) } > Share.nearlyAll ? "UTF-16LE" : nil
  }

  private static func looksLikeText(_ bytes: [UInt8]) -> Bool {
    let start = bytes.prefix(openingBytes)
    let controls = start.count { $0 < .space && $0 != 0x1B && !(0x07...0x0D).contains($0) }
    return controls <= strayControls + start.count / bytesForOneMore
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
