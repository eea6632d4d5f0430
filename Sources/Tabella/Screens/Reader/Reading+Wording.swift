import Latin
import Library
import Study

extension Match {
  /// The parses in words, a line each, and what an enclitic adds.
  var explanation: [String] {
    let enclitic = analysis.enclitic.map { "with -\($0.rawValue): \($0.meaning)" }
    return analysis.parses + [enclitic].compactMap(\.self)
  }
}

extension Reading.Saved {
  var summary: String {
    guard let deck else { return "There are no unknown words, so no deck was made." }
    return added == 0
      ? "“\(deck.name)” already has all the unknown words."
      : "Added \(added.of("word")) to “\(deck.name)”."
  }
}
