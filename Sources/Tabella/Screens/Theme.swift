import ControllerKit

/// What the kit's own styles (`plain`, `strong`, `secondary`, `accent`) do not cover.
///
/// There is one accent colour. Green and red only second a mark or a word that says the same.
extension Style {
  static let headword = Style.selected
  static let note = Style(traits: [.dim, .italic])
  static let right = Style(color: .green)
  static let wrong = Style(color: .red)
}
