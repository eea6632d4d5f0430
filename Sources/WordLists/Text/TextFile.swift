/// Reads a file of running text, in any encoding that a word list may have.
package enum TextFile {
  /// Why a file cannot be read as a text.
  package struct Unreadable: Error, CustomStringConvertible {
    let name: String
    let reason: String

    package var description: String { "Cannot read \(name): \(reason)" }
  }

  /// Several times the length of all Livy.
  private static let megabytes = 16

  /// The path `-` stands for standard input.
  package static func text(at path: String) throws(Unreadable) -> String {
    let name = path == "-" ? "standard input" : path
    do {
      let bytes = try InputFile.bytes(at: path, named: name)
      guard bytes.count <= megabytes << 20 else { throw ListError(.fileTooLarge) }
      return String(decoding: try DecodedText(bytes).bytes, as: UTF8.self)
    } catch {
      let reason =
        switch (error as? ListError)?.cause {
        case .unreadable(let reason): "\(reason.lowercased()). Check the path and its permissions."
        case .fileTooLarge: "it is larger than \(megabytes) MB. Read it a book at a time."
        default: "it is not plain text. Save it as a .txt file in UTF-8."
        }
      throw Unreadable(name: name, reason: reason)
    }
  }
}
