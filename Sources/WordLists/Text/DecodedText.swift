import Glibc

/// A file's text as UTF-8, and the encoding that it was in.
struct DecodedText {
  private(set) var bytes: [UInt8]
  let encoding: String
  /// Set where part of a UTF-8 file had to be read as Windows-1252.
  private(set) var firstForeignLine: Int?

  /// Decodes a file from the named encoding, or from the one that its bytes show.
  init(_ file: [UInt8], encoding named: String? = nil) throws(ListError) {
    if let name = named ?? Self.wideEncoding(of: file) {
      bytes = try Self.converted(file, from: name)
      encoding = name
    } else if (try? UTF8Span(validating: file.span)) != nil {
      bytes = file
      encoding = "UTF-8"
    } else {
      let mixture = Mixture(file)
      bytes = mixture.bytes
      encoding = mixture.isMostlyUTF8 ? "UTF-8" : "Windows-1252"
      firstForeignLine = mixture.isMostlyUTF8 ? mixture.firstForeignLine : nil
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

  private static func converted(_ file: [UInt8], from name: String) throws(ListError) -> [UInt8] {
    // An empty name means the locale's encoding to iconv, and a slash brings in its options.
    guard !name.isEmpty, !name.contains("/"), let converter = iconv_open("UTF-8", name),
      converter != iconv_t(bitPattern: -1)
    else { throw ListError(.unknownEncoding(name)) }
    defer { iconv_close(converter) }
    var (file, text) = (file, [UInt8]())
    var chunk = [UInt8](repeating: 0, count: 1 << 16)
    var unread = file.count
    while unread > 0 {
      var room = chunk.count
      let failure = file.withUnsafeMutableBytes { file in
        chunk.withUnsafeMutableBytes { chunk in
          var input = file.baseAddress?.assumingMemoryBound(to: CChar.self)
            .advanced(by: file.count - unread)
          var output = chunk.baseAddress?.assumingMemoryBound(to: CChar.self)
          return iconv(converter, &input, &unread, &output, &room) < 0 ? errno : 0
        }
      }
      text += chunk.dropLast(room)
      guard failure == 0 || failure == E2BIG else {
        throw ListError(.notInEncoding(name), line: text.lineCount)
      }
    }
    return text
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

/// Text that is not all UTF-8: Windows-1252, or UTF-8 with some Windows-1252 pasted in.
private struct Mixture {
  private(set) var bytes: [UInt8] = []
  private(set) var firstForeignLine: Int?
  private(set) var isMostlyUTF8 = false

  /// The characters from 0x80 to 0x9F. The rest of Windows-1252 has Unicode's own numbers.
  private static let windowsRange = Array(
    "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ".unicodeScalars)

  init(_ file: [UInt8]) {
    var (index, unicode, foreign) = (0, 0, 0)
    while index < file.count {
      let length = Self.sequenceLength(in: file, at: index)
      if length > 0 {
        bytes += file[index..<index + length]
        unicode += length > 1 ? 1 : 0
      } else {
        firstForeignLine = firstForeignLine ?? bytes.lineCount
        Self.append(windows: file[index], to: &bytes)
        foreign += 1
      }
      index += max(length, 1)
    }
    isMostlyUTF8 = unicode >= foreign
  }

  /// The length of the UTF-8 character at an index, or 0 if there is none.
  private static func sequenceLength(in file: [UInt8], at index: Int) -> Int {
    guard file[index] >= 0x80 else { return 1 }
    let length = (~file[index]).leadingZeroBitCount
    return String(validating: file[index...].prefix(length), as: UTF8.self) == nil ? 0 : length
  }

  private static func append(windows byte: UInt8, to bytes: inout [UInt8]) {
    bytes += (byte < 0xA0 ? windowsRange[Int(byte) - 0x80] : Unicode.Scalar(byte)).utf8
  }
}

extension [UInt8] {
  /// The number of the line on which this text ends.
  fileprivate var lineCount: Int {
    1 + Swift.max(count { $0 == .lineFeed }, count { $0 == .carriageReturn })
  }
}
