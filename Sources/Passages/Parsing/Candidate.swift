import Latin

/// One parse of a written word, with all that speaks for it outside any sentence.
struct Candidate {
  /// Which of the word's readings it belongs to; nil for a guess from the ending.
  let reading: Int?
  let tags: Tags
  let shape: Shape
  /// In proportion to the word's other candidates.
  let likelihood: Float
  let cues: [Cue]
  let score: Float
}
