/// Where a term came from, and whether the user has changed it since.
package struct Origin: Equatable, Sendable {
  /// A term's text as its list gave it.
  package struct Listing: Equatable, Sendable {
    package let latin: String
    package let meaning: String

    package init(latin: String, meaning: String) {
      self.latin = latin
      self.meaning = meaning
    }
  }

  /// The name of the file, without its folder; nil for a term that was typed in.
  package var file: String?
  /// The text before the user's first edit, by which a later import still knows the term.
  package var beforeEdit: Listing?
  /// Whether the term is suspended only because its list no longer has it.
  package var isPruned: Bool

  package init(file: String? = nil, beforeEdit: Listing? = nil, isPruned: Bool = false) {
    self.file = file
    self.beforeEdit = beforeEdit
    self.isPruned = isPruned
  }

  package var isEdited: Bool { beforeEdit != nil }
}
