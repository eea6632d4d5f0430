import Latin
import Lexicon
import Study
import Testing

@testable import Tutor

extension LinkedTerm {
  /// A term of deck 1, linked as an import would link it.
  init(_ latin: String, _ meaning: String, key: Int = 0) {
    let term = Term(
      key: .init(rawValue: key), id: "\(key)", deck: .init(rawValue: 1),
      wording: Wording(latin: latin, meaning: meaning))
    let lexicon = Lexicon.builtIn
    self.init(
      term, entry: lexicon.entry(latin: latin, meaning: meaning, partOfSpeech: nil),
      word: lexicon.link(latin: latin, meaning: meaning, partOfSpeech: nil))
  }

  func exercise(_ question: Question, forms: String = "all", seed: Int = 1) throws -> Exercise {
    var generator = SeededGenerator(seed: seed)
    let forms = try #require(FormChoice(forms))
    return try #require(Exercise(question, of: self, forms: forms, using: &generator))
  }
}

extension Exercise {
  func verdict(on typed: String, accepted: [String] = []) throws -> Verdict {
    try Marker(macrons: .note, listMarksAllMacrons: true, accepted: accepted)
      .verdict(on: typed, as: self) { _ in [] }
  }
}
