import Glibc

/// Converts text to UTF-8 through iconv.
final class Converter {
  private let name: String
  private let handle: iconv_t

  init(from name: String) throws(ListError) {
    // An empty name means the locale's encoding to iconv, and a slash brings in its options.
    guard !name.isEmpty, !name.contains("/"), let handle = iconv_open("UTF-8", name),
      handle != iconv_t(bitPattern: -1)
    else { throw ListError(.unknownEncoding(name)) }
    self.name = name
    self.handle = handle
  }

  deinit {
    iconv_close(handle)
  }

  /// The UTF-8 of a byte of Windows-1252; nothing for the five that it leaves unused.
  static func windows1252(_ byte: UInt8) -> [UInt8] { windowsCharacters[Int(byte)] }

  private static let windowsCharacters: [[UInt8]] = {
    let converter = try? Converter(from: "CP1252")
    return (UInt8.min...UInt8.max).map { (try? converter?.convert([$0])) ?? [] }
  }()

  /// `mend` gets each byte that is not in the encoding, and the text so far, to add to.
  func convert(
    _ file: [UInt8], mend: ((UInt8, inout [UInt8]) -> Void)? = nil
  ) throws(ListError) -> [UInt8] {
    var (file, text) = (file, [UInt8]())
    var chunk = [UInt8](repeating: 0, count: 1 << 12)
    var (unread, isFlushed) = (file.count, false)
    while !isFlushed {
      // Some encodings hold a letter back in case an accent follows; a call without input frees it.
      isFlushed = unread == 0
      var room = chunk.count
      let failure = file.withUnsafeMutableBytes { file in
        chunk.withUnsafeMutableBytes { chunk in
          let start = file.baseAddress?.assumingMemoryBound(to: CChar.self)
          var input = isFlushed ? nil : start?.advanced(by: file.count - unread)
          var output = chunk.baseAddress?.assumingMemoryBound(to: CChar.self)
          return iconv(handle, &input, &unread, &output, &room) < 0 ? errno : 0
        }
      }
      text += chunk.dropLast(room)
      if failure == 0 || failure == E2BIG || isFlushed { continue }
      guard let mend else { throw ListError(.notInEncoding(name), line: text.lineCount) }
      mend(file[file.count - unread], &text)
      unread -= 1
    }
    return text
  }
}

extension [UInt8] {
  /// The number of the line on which this text ends.
  var lineCount: Int {
    1 + Swift.max(count { $0 == .lineFeed }, count { $0 == .carriageReturn })
  }
}
