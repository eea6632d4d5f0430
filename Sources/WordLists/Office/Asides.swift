/// Follows whether an XML reader is inside something that is no part of the running text.
struct Asides {
  /// Comments, shapes, notes, ruby and deleted text.
  static let ofOpenDocument = Asides(
    """
    annotation frame shapes custom-shape rect line polyline polygon regular-polygon path circle \
    ellipse g connector caption measure control scene ruby-text note tracked-changes
    """)
  /// The second copy of a text box, ruby, moved text, the tab stops of a paragraph.
  static let ofWord = Asides("Fallback rt moveFrom tabs")

  private let elements: Set<String>
  private var depth = 0

  private init(_ names: String) {
    elements = Set(names.split(separator: " ").map(String.init))
  }

  var isInside: Bool { depth > 0 }

  /// Takes in the start of an element, and says whether it is to be passed over.
  mutating func skipsStart(of element: String) -> Bool {
    if isInside || elements.contains(element) { depth += 1 }
    return isInside
  }

  /// Takes in the end of an element, and says whether it is to be passed over.
  mutating func skipsEnd() -> Bool {
    defer { depth = max(0, depth - 1) }
    return isInside
  }
}
