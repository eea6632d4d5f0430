import Latin

extension Layout {
  /// Finds the two sides of the list first, and then a use for each column that is left.
  mutating func assignRoles(fixed: [Int: ColumnRole], judge: Judge) {
    let open = profiles.filter { fixed[$0.index] == nil && $0.kind != .empty }
    guard let (latin, meaning) = sides(among: open, judge: judge) else { return }
    for (column, role) in fixed where column < roles.count { roles[column] = role }
    roles[meaning.index] = .meaning
    let rest = open.filter { $0.index != latin.index && $0.index != meaning.index }
    let parts = Self.entryColumns(around: latin, meaning: meaning, among: rest)
    for part in parts { roles[part.index] = .latin }
    leadingColumn = Self.misplacedHeadword(among: parts)?.index
    let others = rest.filter { column in
      roles[column.index] == .ignored
        && !parts.contains { column.isContained(in: $0) && column.holdsWords }
    }
    for column in others { roles[column.index] = role(of: column, meaning: meaning) }
    if !roles.contains(.lesson) {
      findLesson(among: others, firstSide: min(latin.index, meaning.index))
    }
    noteDoubts(latin: latin, meaning: meaning, judge: judge)
  }

  mutating func assignRolesWithoutMeaning() {
    guard let latin = Self.latin(among: profiles.filter { $0.kind != .empty }) else { return }
    roles = profiles.map { $0.index == latin.index ? .latin : $0.name?.role ?? .ignored }
    if !roles.contains(.lesson) { findLesson(among: profiles, firstSide: latin.index) }
  }

  // MARK: The entry

  /// A verb's principal parts. A column with more words than these to a cell holds phrases.
  static let mostParts = 4

  /// The columns that make up the dictionary entry, without those that only repeat it.
  private static func entryColumns(
    around latin: ColumnProfile, meaning: ColumnProfile, among rest: [ColumnProfile]
  ) -> [ColumnProfile] {
    let further = rest.filter { column in
      guard column.holdsWords, column.name?.role == nil, !column.isOneName else { return false }
      if column.index == latin.index + 1, column.isLikeEndings { return true }
      if column.name == .part { return column.language != .other }
      guard column.shareOfSentences < Share.most, column.shareOfCodes < Share.most,
        !column.isLikeSections
      else { return false }
      let isBeside = (column.index < meaning.index) == (latin.index < meaning.index)
      // Beyond the meaning may stand one in a second language, and Spanish can pass for Latin.
      let least = isBeside ? (latin.latinity + meaning.latinity) / 2 : Share.most
      let isLatin =
        column.language == .latin && column.latinity > least
        || isBeside && column.language != .other && column.sharesStems(with: latin)
      // Beyond the meaning, a few cells that quote the word are idioms and not its whole entry.
      let isWholeEntry = (isBeside || column.fill >= Share.most) && latin.isContained(in: column)
      let isRest = column.isLikeParts && column.sharesStems(with: latin)
      let isShort =
        column.meanWordCount <= Double(mostParts) / (isBeside ? 1 : 2) || isWholeEntry || isRest
      return isLatin && isShort && column.name?.isForMeaning != true
    }
    return further.reduce(into: [latin]) { kept, column in add(column, to: &kept) }
  }

  /// The headword is the part that every word has, or the one that the header calls so.
  private static func misplacedHeadword(among parts: [ColumnProfile]) -> ColumnProfile? {
    let parts = parts.sorted { $0.index < $1.index }
    guard let first = parts.first else { return nil }
    return parts.dropFirst().first { column in
      let isNamed = first.name == .part && (column.name == .latin || column.name == .headword)
      return column.fill == 1 && (isNamed || first.fill < Share.nearlyAll)
    }
  }

  /// Of two columns that say the same the fuller stays, and the other only if it fills its gaps.
  private static func add(_ column: ColumnProfile, to kept: inout [ColumnProfile]) {
    let length = { (column: ColumnProfile) in column.cells.reduce(0) { $0 + $1.utf8.count } }
    let twin = kept.firstIndex { $0.isContained(in: column) || column.isContained(in: $0) }
    // A genitive may be spelt as its nominative is: `cīvis, cīvis`.
    guard let twin,
      column.name != .part || max(column.meanWordCount, kept[twin].meanWordCount) >= 1 + Share.some
    else { return kept.append(column) }
    let isFuller =
      kept[twin].isContained(in: column)
      && (length(column) > length(kept[twin]) || !column.isContained(in: kept[twin]))
    let (fuller, other) = isFuller ? (column, kept[twin]) : (kept[twin], column)
    kept[twin] = fuller
    if other.isHeadword(of: fuller), other.fill > fuller.fill { kept.append(other) }
  }

  // MARK: The other columns

  private func role(of column: ColumnProfile, meaning: ColumnProfile) -> ColumnRole {
    let unique = { (role: ColumnRole) in roles.contains(role) ? ColumnRole.ignored : role }
    switch (column.kind, column.name) {
    case (.gender, _), (_, .gender): return unique(.gender)
    case (.partOfSpeech, .note): return .note
    case (.partOfSpeech, _): return unique(.partOfSpeech)
    case (_, .partOfSpeech):
      let isAnyUse = column.share { GrammarLabel($0).partOfSpeech != nil } > Share.some
      return isAnyUse ? unique(.partOfSpeech) : .ignored
    case (_, .lesson): return unique(.lesson)
    case (_, .meaning), (_, .answer):
      // `Meaning 2` goes on from `Meaning 1`; a second language does not.
      let letters = { (column: ColumnProfile) in title(of: column.index)?.filter(\.isLetter) }
      return letters(column) == letters(meaning) ? .meaning : .ignored
    case (.text, nil) where title(of: column.index) == nil:
      return column.shareOfCodes > Share.most ? .ignored : .note
    default: return column.name?.role ?? .ignored
    }
  }
}
