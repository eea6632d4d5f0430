import Latin
import Study

/// Marks typed answers as a teacher would.
package struct Marker {
  /// Finds the terms that a text might be the answer to, those of the exercise's deck first.
  package typealias Finder = (String) throws -> [(term: Term, entry: Entry)]

  private let macrons: MacronRule
  private let listMarksAllMacrons: Bool

  package init(macrons: MacronRule, listMarksAllMacrons: Bool) {
    self.macrons = macrons
    self.listMarksAllMacrons = listMarksAllMacrons
  }

  /// `find` is only asked when something in the answer is amiss.
  package func verdict(on typed: String, as exercise: Exercise, find: Finder) throws -> Verdict {
    let marks = marks(for: typed, as: exercise)
    let faults = marks.filter { $0.kind != .right && ($0.kind != .macrons || macrons == .require) }
    if marks.isEmpty { return Verdict(result: .wrong, marks: [], other: nil, remarks: []) }
    if faults.isEmpty {
      return Verdict(result: .right, marks: marks, other: nil, remarks: Self.remarks(on: marks))
    }
    guard let (other, entry) = try owner(of: typed, faults: faults, exercise: exercise, find: find)
    else {
      let result: Verdict.Result = faults.allSatisfy { $0.kind == .slip } ? .nearMiss : .wrong
      return Verdict(result: result, marks: marks, other: nil, remarks: Self.remarks(on: marks))
    }
    if Self.prompt(of: exercise, alsoFits: other), faults.count == marks.count {
      let remark = "That fits too, but another answer is wanted. Try again."
      return Verdict(result: .tryAgain, marks: [], other: other, remarks: [remark])
    }
    // A slip that spells another word's meaning is no slip.
    let strict = marks.map { $0.kind == .slip ? Mark(.wrong, typed: $0.typed) : $0 }
    let meaning = other.meaning.split(whereSeparator: \.isNewline).joined(separator: "; ")
    let remarks = Self.remarks(on: strict) + ["That is \(entry.headword), \(meaning)."]
    return Verdict(result: .wrong, marks: strict, other: other, remarks: remarks)
  }

  private func marks(for typed: String, as exercise: Exercise) -> [Mark] {
    guard !typed.isEmpty else { return [] }
    let latin = LatinKey(
      exercise.entry, meaning: exercise.term.meaning, heedsMacrons: macrons != .ignore,
      listMarksAllMacrons: listMarksAllMacrons)
    return switch exercise.task {
    case .meaning: MeaningKey(exercise.term.meaning, of: exercise.entry).marks(for: typed)
    case .latin: latin.marksForHeadword(typed)
    case .parts: latin.marksForParts(typed)
    case .giveForm(let tags, _): latin.marksForForm(typed, tags: tags)
    case .identifyForm(_, let readings): ParseKey(readings: readings).marks(for: typed)
    }
  }

  /// Another word for which the faulty answer is right, preferring one that the prompt fits.
  private func owner(of typed: String, faults: [Mark], exercise: Exercise, find: Finder) throws
    -> (term: Term, entry: Entry)?
  {
    var owners: [(term: Term, entry: Entry)] = []
    switch exercise.task {
    case .meaning:
      for fault in faults.prefix(3) where owners.isEmpty {
        owners = try find(MeaningKey.searchText(of: fault.typed))
          .filter { MeaningKey($0.term.meaning).accepts(fault.typed) }
      }
    case .latin:
      owners = try find(typed).filter { LatinKey($0.entry).acceptsHeadword(typed) }
    case .parts, .giveForm, .identifyForm:
      break
    }
    owners.removeAll { Self.isSameWord($0.term, $0.entry, as: exercise) }
    return owners.first { Self.prompt(of: exercise, alsoFits: $0.term) } ?? owners.first
  }

  /// The term itself, or another deck's version of it.
  private static func isSameWord(_ term: Term, _ entry: Entry, as exercise: Exercise) -> Bool {
    term.key == exercise.term.key
      || (term.deck != exercise.term.deck
        && Spelling.folded(entry.headword) == Spelling.folded(exercise.entry.headword)
        && MeaningKey(term.meaning).sharesSense(with: MeaningKey(exercise.term.meaning)))
  }

  /// Whether the prompt could as well have been that of another term of the deck.
  private static func prompt(of exercise: Exercise, alsoFits other: Term) -> Bool {
    let term = exercise.term
    let partsOfSpeech = Set([term.partOfSpeech, other.partOfSpeech].compactMap { $0 })
    guard other.deck == term.deck, partsOfSpeech.count <= 1 else { return false }
    return exercise.question == .latin
      ? MeaningKey(other.meaning).sharesSense(with: MeaningKey(term.meaning))
      : other.latin == term.latin
  }

  private static func remarks(on marks: [Mark]) -> [String] {
    let lengths = marks.filter { $0.kind == .macrons }.compactMap(\.expected)
    let others = marks.compactMap { mark -> String? in
      switch (mark.kind, mark.label, mark.expected) {
      case (.slip, _, let expected?): "Mind the spelling: \(expected)."
      case (.wrong, let label?, let expected?): "The \(label) is \(expected), not \(mark.typed)."
      case (.missing, let label?, let expected?): "The \(label) is missing: \(expected)."
      case (.wrong, nil, nil) where marks.count > 1: "“\(mark.typed)” is wrong."
      default: nil
      }
    }
    return others
      + (lengths.isEmpty ? [] : ["Mind the macrons: \(lengths.joined(separator: ", "))."])
  }
}
