import Study

/// Turns Anki's tree of decks into lessons such as `Wheelock: Ch 01`, and these into a tree again.
package struct Subdecks {
  private static let separator = ": "

  /// How many lessons lie in each branch, or are that branch.
  private var sizes: [[String]: Int] = [:]

  package init(of lessons: [Lesson]) {
    for levels in lessons.map(Self.levels) {
      for depth in levels.indices { sizes[Array(levels[...depth]), default: 0] += 1 }
    }
  }

  /// A lesson's place under its deck. A colon makes a level only where lessons share that level:
  /// `Stage 3: The Forum` is one name.
  func path(of lesson: Lesson) -> [String] {
    let levels = Self.levels(of: lesson)
    let depth =
      levels.indices.dropLast().last { sizes[Array(levels[...$0]), default: 0] > 1 }.map { $0 + 1 }
      ?? 0
    return levels[..<depth] + [Lesson(levels[depth...].joined(separator: Self.separator)).title]
  }

  /// The lesson of each deck in use.
  static func lessons(in collection: AnkiCollection) -> [Int: Lesson] {
    let used = Set(collection.cardsByNote.values.compactMap(\.first?.deck))
    return lessons(ofDecks: collection.deckPaths.filter { used.contains($0.key) })
  }

  /// The lesson of each deck: its path below the part that all of them have in common.
  static func lessons<Key>(ofDecks paths: [Key: [String]]) -> [Key: Lesson] {
    let shared = paths.values.reduce(paths.first?.value ?? []) { shared, path in
      zip(shared, path).prefix(while: ==).map(\.0)
    }
    return paths.compactMapValues { path in
      // An export of one subdeck is still that lesson, so that the next can join it.
      let own = paths.count == 1 ? path.dropFirst().suffix(1) : path.dropFirst(shared.count)
      let name = CellText.cleaned(own.joined(separator: separator))
      return name.isEmpty ? nil : Lesson(name)
    }
  }

  private static func levels(of lesson: Lesson) -> [String] {
    lesson.name.split(separator: separator).map(String.init)
  }
}
