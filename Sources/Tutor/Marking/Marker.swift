import Latin
import Study

/// Marks typed answers as a teacher would.
package struct Marker {
  /// Finds the terms that a text might be the answer to, those of the exercise's deck first.
  package typealias Finder = (String) throws -> [LinkedTerm]

  /// Of a wrong table, only so many cells are remarked on: the others show in the table.
  private static let mostRemarks = 4
  /// Each wrong meaning costs a search of the store, and an answer seldom has more.
  private static let mostSought = 3

  private let macrons: MacronRule
  private let listMarksAllMacrons: Bool
  /// The answers to the exercise that the learner has counted right against an earlier verdict.
  private let accepted: [String]

  package init(macrons: MacronRule, listMarksAllMacrons: Bool, accepted: [String] = []) {
    self.macrons = macrons
    self.listMarksAllMacrons = listMarksAllMacrons
    self.accepted = accepted
  }

  /// `find` is only asked when something in the answer is amiss.
  package func verdict(on typed: String, as exercise: Exercise, find: Finder) throws -> Verdict {
    let marks = marks(for: typed, as: exercise)
    let faults = marks.filter { $0.kind != .right && ($0.kind != .macrons || macrons == .require) }
    if marks.isEmpty { return Verdict(.wrong) }
    if faults.isEmpty { return Verdict(.right, marks: marks, remarks: Self.remarks(on: marks)) }

    // Meanings are remembered one by one, and any other answer whole.
    let disputed = exercise.question == .meaning ? faults.map(\.typed) : [typed]
    let precedents = disputed.compactMap { precedent(for: $0, in: exercise) }
    if precedents.count == disputed.count {
      return Verdict(.right, remarks: ["You counted this right before."], disputed: precedents)
    }
    let other = try owner(of: typed, faults: faults, exercise: exercise, find: find)
    let alsoFits =
      other.map { Self.prompt(of: exercise, alsoFits: $0.term) }
      ?? exercise.fitsAnotherWord(typed)
    if alsoFits, faults.count == marks.count {
      // In a sentence, a synonym may need another place or another case.
      let reason = exercise.question == .sentence ? "That means much the same" : "That fits too"
      let remark = "\(reason), but another answer is wanted. Try again."
      return Verdict(.tryAgain, other: other?.term, remarks: [remark])
    }
    if other == nil, faults.allSatisfy({ $0.kind == .slip || $0.kind == .loose }) {
      return Verdict(.nearMiss, marks: marks, remarks: Self.remarks(on: marks))
    }
    // A slip that spells another word's meaning is no slip.
    let strict = marks.map { $0.kind == .slip && other != nil ? Mark(.wrong, typed: $0.typed) : $0 }
    let explanation = exercise.explanation(of: typed, mistakes: strict.filter(\.isMistake))
    let naming = other.map { Verdict.naming($0.entry.headword, meaning: $0.term.meaning) }
    // That the word itself has that meaning or that form says more than that another has.
    let isOwn = exercise.question == .meaning || exercise.explanation(ofOwnForm: typed) != nil
    let remark = isOwn ? explanation ?? naming : naming ?? explanation
    return Verdict(
      .wrong, marks: strict, other: other?.term,
      remarks: Self.remarks(on: strict, lengths: macrons == .require) + (remark.map { [$0] } ?? []),
      disputed: disputed)
  }

  private func marks(for typed: String, as exercise: Exercise) -> [Mark] {
    guard !typed.allSatisfy(\.isWhitespace) else { return [] }
    let latin = LatinKey(
      exercise.entry, meaning: exercise.term.meaning, heedsMacrons: macrons != .ignore,
      listMarksAllMacrons: listMarksAllMacrons)
    return switch exercise.task {
    case .meaning: exercise.linked.meaningKey.marks(for: typed)
    case .latin: latin.marksForHeadword(typed)
    case .parts: latin.marksForParts(typed)
    case .giveForm(let tags, _): latin.marksForForm(typed, tags: tags)
    case .identifyForm(_, let readings):
      ParseKey(readings: readings, onlyNumber: exercise.onlyNumber).marks(for: typed)
    case .translate(let form, let translator):
      [TranslationKey(translator: translator).mark(for: typed, as: form)]
    case .table(let table): latin.marks(for: typed, in: table)
    case .sentence(let gap): latin.marks(for: typed, in: gap)
    }
  }

  private func precedent(for text: String, in exercise: Exercise) -> String? {
    accepted.first { earlier in
      exercise.question == .meaning
        ? MeaningKey(earlier).accepts(text)
        : Self.words(in: earlier) == Self.words(in: text)
    }
  }

  private static func words(in text: String) -> [Substring] {
    text.lowercased().split { !$0.isLetter && !$0.isNumber }
  }

  /// Another word for which the faulty answer is right, preferring one that the prompt fits.
  private func owner(of typed: String, faults: [Mark], exercise: Exercise, find: Finder) throws
    -> LinkedTerm?
  {
    var owners: [LinkedTerm] = []
    if exercise.question == .latin {
      owners = try find(typed).filter { LatinKey($0.entry).acceptsHeadword(typed) }
    }
    for fault in faults.prefix(Self.mostSought)
    where exercise.question == .meaning && owners.isEmpty {
      owners = try find(MeaningKey.searchText(of: fault.typed))
        .filter { MeaningKey($0.term.meaning).accepts(fault.typed) }
      // The word that was most likely meant: the deck's own, then one that means this first of all.
      func order(_ owner: LinkedTerm) -> (Int, Int, Int) {
        let isFirst = Sense.list(in: owner.term.meaning).first?.isAmong([fault.typed]) == true
        return (
          owner.term.deck == exercise.term.deck ? 0 : 1, isFirst ? 0 : 1, owner.word?.rank ?? .max
        )
      }
      owners.sort { order($0) < order($1) }
    }
    // Within a deck, two terms of one word are two of its senses.
    owners.removeAll {
      $0.term.key == exercise.term.key
        || ($0.term.deck != exercise.term.deck && $0.isSameWord(as: exercise.linked))
    }
    return owners.first { Self.prompt(of: exercise, alsoFits: $0.term) } ?? owners.first
  }

  /// Whether the prompt could as well have been that of another term of the deck.
  private static func prompt(of exercise: Exercise, alsoFits other: Term) -> Bool {
    let term = exercise.term
    let partsOfSpeech = Set([term, other].compactMap(\.partOfSpeech))
    guard other.deck == term.deck, partsOfSpeech.count <= 1 else { return false }
    return exercise.question == .latin
      ? MeaningKey(other.meaning).sharesSense(with: MeaningKey(term.meaning))
      : other.latin == term.latin
  }

  /// Lengths that do not count can wait until the letters are right.
  private static func remarks(on marks: [Mark], lengths heedsLengths: Bool = true) -> [String] {
    let lengths = marks.filter { heedsLengths && $0.kind == .macrons }.compactMap(\.expected)
    let others = marks.compactMap { mark -> String? in
      switch (mark.kind, mark.label, mark.expected) {
      case (.slip, _, let expected?): "Mind the spelling: \(expected)."
      case (.loose, _, let expected?): "Show that it is the imperfect: \(expected)."
      case (.wrong, let label?, let expected?): "The \(label) is \(expected), not \(mark.typed)."
      case (.missing, let label?, let expected?): "The \(label) is missing: \(expected)."
      case (.wrong, nil, nil) where marks.count > 1: "“\(mark.typed)” is wrong."
      default: nil
      }
    }
    return others.prefix(mostRemarks)
      + (lengths.isEmpty ? [] : ["Mind the macrons: \(lengths.joined(separator: ", "))."])
  }
}
