import Latin
import Parallel
import SQLite
import Study

extension WordStore {
  /// The terms of all decks that stand for a word, oldest first.
  package func terms(linkedTo word: WordID) throws -> [Term] {
    try database.all("\(Term.select) WHERE term.word = ? ORDER BY term.id", [word], Term.init)
  }

  /// Links the terms and makes their cards, after a migration or with a new lexicon.
  func relinkIfStale() throws {
    func isStale() throws -> Bool {
      try value(of: .linkVersion) != rules.linker.version
    }
    guard try isStale() else { return }
    try writeInBulk {
      // Another program may have got there first.
      guard try isStale() else { return }
      for (term, link) in try changedLinks() {
        try database.execute(
          "UPDATE term SET word = ?, word_pos = ? WHERE id = ?",
          [link?.word, link?.partOfSpeech, term])
      }
      try replayAll()
      try set(.linkVersion, to: rules.linker.version)
    }
  }

  /// Deleted terms are among them, since their answers still count for their words.
  private func changedLinks() throws -> [(Term.Key, Link?)] {
    let terms = try database.all("SELECT id, latin, meaning, pos, word, word_pos FROM term") {
      row in
      let wording = Wording(
        latin: row.string(1), meaning: row.string(2), partOfSpeech: row.named(3))
      return (key: row.termKey(0), wording: wording, link: row.link(4))
    }
    return zip(terms, terms.parallelMap { [linker = rules.linker] in linker.link($0.wording) })
      .filter { $0.link != $1 }.map { ($0.key, $1) }
  }
}

extension WordStore.Property {
  fileprivate static let linkVersion = Self("links.version")
}
