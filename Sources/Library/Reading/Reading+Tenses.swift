import Latin
import Lexicon
import Passages

extension Reading {
  /// The tense that a participle makes with a form of *sum* next to it, or one word further.
  package func compoundTense(ofToken index: Int) -> (auxiliary: Int, tags: Tags)? {
    guard let own = parses.best(ofToken: index), own.tags.contains(.participle) else { return nil }
    for other in [index + 1, index - 1, index + 2, index - 2]
    where passage.areInOneClause(index, other) {
      guard let sum = parses.best(ofToken: other), sum.lemma.word?.id == Lexicon.sum,
        let tags = CompoundTense.tags(participle: own.tags, auxiliary: sum.tags)
      else { continue }
      return (other, tags.subtracting(.genders))
    }
    return nil
  }
}
