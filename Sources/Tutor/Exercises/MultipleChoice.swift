import Latin
import Study

/// Four options for an exercise, of which one is right.
package struct MultipleChoice: Sendable {
  /// A wrong option, and what to say to one who picks it.
  struct Decoy {
    let text: String
    var remark: String?
    /// The term that it belongs to.
    var term: Term?
  }

  package static let size = 4

  package let options: [String]
  package let rightOption: Int
  private let decoys: [Decoy]

  /// Nil for a table, and where three wrong options cannot be found.
  ///
  /// - Parameter neighbours: Other terms of the deck, asked for only when words are wanted.
  package init?(
    for exercise: Exercise, using generator: inout some RandomNumberGenerator,
    neighbours: () throws -> [LinkedTerm]
  ) rethrows {
    let maker = DecoyMaker(exercise: exercise)
    var picked: [Decoy] = []
    var taken: Set = [Spelling.folded(maker.rightText)]
    for decoy in try maker.decoys(using: &generator, neighbours: neighbours) {
      if taken.insert(Spelling.folded(decoy.text)).inserted { picked.append(decoy) }
      if picked.count == Self.size - 1 { break }
    }
    guard picked.count == Self.size - 1 else { return nil }
    picked.shuffle(using: &generator)
    rightOption = Int.random(in: 0..<Self.size, using: &generator)
    decoys = picked
    var texts = picked.map(\.text)
    texts.insert(maker.rightText, at: rightOption)
    options = texts
  }

  /// With nil, the learner has given up.
  package func verdict(on option: Int?) -> Verdict {
    guard option != rightOption else { return Verdict(.right) }
    let decoy = option.map { decoys[$0 > rightOption ? $0 - 1 : $0] }
    return Verdict(.wrong, other: decoy?.term, remarks: decoy?.remark.map { [$0] } ?? [])
  }
}
