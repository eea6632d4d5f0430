/// A colour from the terminal's own palette, so that it suits the user's background.
package nonisolated enum Color: Int16, CaseIterable, Sendable {
  case red = 1
  case green
  case magenta = 5

  /// The one accent colour. In xterm's palette, cyan cannot be read on white nor blue on black.
  package static let tint = Color.magenta
}

/// How text looks. Without a colour it takes the terminal's own.
package nonisolated struct Style: Hashable, Sendable {
  /// The ways to set text apart that work without colour.
  package nonisolated struct Traits: OptionSet, Hashable, Sendable {
    package let rawValue: UInt8

    package init(rawValue: UInt8) { self.rawValue = rawValue }

    package static let bold = Traits(rawValue: 1 << 0)
    package static let dim = Traits(rawValue: 1 << 1)
    package static let italic = Traits(rawValue: 1 << 2)
    package static let underline = Traits(rawValue: 1 << 3)
    package static let reverse = Traits(rawValue: 1 << 4)
  }

  package var color: Color?
  package var traits: Traits

  package init(color: Color? = nil, traits: Traits = []) {
    self.color = color
    self.traits = traits
  }

  package static let plain = Style()
  package static let strong = Style(traits: .bold)
  package static let secondary = Style(traits: .dim)
  package static let accent = Style(color: .tint)
  package static let selected = Style(color: .tint, traits: .bold)

  package func adding(_ more: Traits) -> Style {
    Style(color: color, traits: traits.union(more))
  }
}
