import Files
import Latin

/// Makes what a user typed fit to store: composed, trimmed, and without control characters.
enum TypedText {
  /// The clean text, or nil when nothing is left of it. Line breaks stay.
  static func optional(_ text: String) -> String? {
    let lines = text.legible.split(whereSeparator: \.isNewline).map { line in
      let scalars = line.split(whereSeparator: \.isWhitespace).joined(separator: " ").unicodeScalars
      return String(scalars.filter { $0.properties.generalCategory != .control })
    }
    let clean = lines.filter { !$0.isEmpty }.joined(separator: "\n")
    return clean.isEmpty ? nil : Spelling.composed(clean)
  }

  /// The clean text on one line.
  static func required(_ text: String, as field: String) throws -> String {
    guard let clean = optional(String(text.map { $0.isNewline ? " " : $0 })) else {
      throw LibraryError.blank(field: field)
    }
    return clean
  }
}
