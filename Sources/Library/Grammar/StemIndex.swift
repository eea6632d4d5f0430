import Latin
import Study
import WordStore

/// Finds the terms that a form may belong to. It is built on first use, at once or in steps.
final class StemIndex {
  private let library: Library
  /// What the stored index lacks, when the store cannot be written.
  private var unsaved: [String: [Term.Key]] = [:]
  private var cache: [String: [Term.Key]] = [:]

  /// How many terms have yet to be taken in.
  private(set) var backlog: Int

  init(_ library: Library) throws {
    self.library = library
    backlog = try library.store.unindexedTermCount(version: 3)
  }

  /// Takes in some more terms.
  func advance(by limit: Int) throws {
    guard backlog > 0 else { return }
    cache = [:]
    guard !library.store.isReadOnly else { return try indexInMemory() }
    let count = try library.store.indexStems(
      version: 3, limit: limit, stems: stems(of:))
    backlog = count < limit ? 0 : max(1, backlog - count)
  }

  /// Takes in all that is left, reporting the share done if that takes more than one step.
  func complete(progress: (Double) -> Void = { _ in }) throws {
    let (total, step) = (backlog, 5000)
    while backlog > 0 {
      try advance(by: step)
      if total > step { progress(Double(total - backlog) / Double(total)) }
    }
  }

  /// The terms that have a stem with which the word begins, oldest first. Some may be deleted.
  func candidates(for word: WrittenWord) throws -> [Term.Key] {
    var keys: Set<Term.Key> = []
    for stem in Set(word.candidates.flatMap { c in c.key.indices.map { String(c.key[...$0]) } }) {
      let found =
        try cache[stem] ?? library.store.terms(withStem: stem) + unsaved[stem, default: []]
      cache[stem] = found
      keys.formUnion(found)
    }
    return keys.sorted { $0.rawValue < $1.rawValue }
  }

  private func indexInMemory() throws {
    try library.store.forEachUnindexedTerm(version: 3) { term in
      for stem in stems(of: term) { unsaved[stem, default: []].append(term.key) }
    }
    backlog = 0
  }

  private func stems(of term: Term) -> [String] {
    Array(
      Set(
        library.entry(of: term.wording).paradigm.branches.flatMap { branch in
          branch.stem.count > 1
            ? [Spelling.folded(branch.stem)]
            : branch.endings.all.map { String((Spelling.folded(branch.stem) + $0.key).prefix(3)) }
        }))
  }
}
