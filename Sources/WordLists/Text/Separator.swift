/// What parts the cells of a line.
package enum Separator: Hashable, Sendable, Codable, CustomStringConvertible {
  /// Exactly this text, which is not empty.
  case text(String)
  /// Any dash with a space on each side, unlike the hyphens of `bonus -a -um`.
  case dash
  /// Two or more spaces, as in columns aligned by eye.
  case spaces
  /// A comma with no space after it, unlike those inside `amō, amāre,to love, like`.
  case tightComma
  /// Latin and meaning take a line each.
  case lines

  package static let comma = text(",")
  package static let semicolon = text(";")
  package static let tab = text("\t")
  package static let pipe = text("|")
  package static let colon = text(":")
  package static let slash = text("/")

  private static let names: KeyValuePairs<String, Separator> = [
    "comma": comma, "semicolon": semicolon, "tab": tab, "pipe": pipe, "colon": colon,
    "slash": slash, "dash": dash, "spaces": spaces, "lines": lines, "space": text(" "), "\\t": tab,
  ]

  /// Reads a separator's name, such as `tab`, or the separator itself.
  package init?(_ name: String) {
    guard !name.isEmpty, !name.contains(where: \.isNewline) else { return nil }
    self = Self.names.first { $0.key == name.lowercased() }?.value ?? .text(name)
  }

  /// What `init(_:)` reads as this separator.
  package var name: String { commonName ?? written }

  package var description: String { commonName ?? "“\(written)”" }

  private var commonName: String? {
    Self.names.first { $0.value == .text(written) || $0.value == self }?.key
  }

  /// The text that stands between two cells.
  var written: String {
    switch self {
    case .text(let text): text
    case .dash: " - "
    case .spaces: "  "
    case .tightComma: ","
    case .lines: "\n"
    }
  }
}
