/// Knows, by their first bytes, the files that people take for word lists.
enum ForeignFile {
  private static let signatures: [(start: [UInt8], kind: String)] = [
    (Array("%PDF-".utf8), "a PDF file"),
    (Array("{\\rtf".utf8), "rich text (RTF)"),
    ([0xD0, 0xCF, 0x11, 0xE0], "an old or password-protected Office file"),
    (Array("SQLite format 3".utf8), "a database"),
    ([0x1F, 0x8B], "a compressed file"),
    ([0x89] + "PNG".utf8, "a picture"),
    ([0xFF, 0xD8, 0xFF], "a picture"),
    (Array("<?xml".utf8), "an XML file"),
  ]

  /// The kind of a file that Tabella does not read, as a sentence names it.
  static func kind(of bytes: [UInt8]) -> String? {
    guard !WebPage.isPage(bytes) else { return nil }
    let start = bytes.drop { $0 <= .space }
    return signatures.first { start.starts(with: $0.start) }?.kind
  }
}
