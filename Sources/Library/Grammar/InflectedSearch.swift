import Latin
import Study
import WordStore

/// The part of a search that finds the terms of which the text is an inflected form.
///
/// It works in short steps, because it may have to build the stem index first.
package final class InflectedSearch {
  /// Few enough terms for a step to go unnoticed between two keys.
  private static let stepLength = 100

  private let text: String
  private let library: Library
  private var index: StemIndex?

  /// Nil for a text that is not one word.
  package init?(_ text: String, in library: Library) {
    let words = text.split(separator: " ")
    guard words.count == 1, words[0].count > 1, words[0].allSatisfy(\.isLetter) else { return nil }
    self.text = String(words[0])
    self.library = library
  }

  /// Takes one step, and after the last returns the terms found, of all decks.
  func advance() throws -> [Term]? {
    let index = try index ?? StemIndex(library)
    self.index = index
    try index.advance(by: Self.stepLength)
    return index.backlog == 0 ? try terms(in: index) : nil
  }

  /// Takes all the steps at once.
  package func finish(progress: (Double) -> Void) throws -> [Term] {
    let index = try StemIndex(library)
    try index.complete(progress: progress)
    return try terms(in: index)
  }

  private func terms(in index: StemIndex) throws -> [Term] {
    try DeckLexicon(library, index: index).analyses(of: text).map(\.term)
  }
}
