import Latin

extension Layout {
  /// Finds the two sides of the list first, and then a use for each column that is left.
  mutating func assignRoles(fixed: [Int: ColumnRole]) {
    let open = profiles.filter { fixed[$0.index] == nil && $0.kind != .empty }
    guard let (latin, meaning) = Self.sides(among: open) else { return }
    // Where the column named for the Latin is empty, only Latin can stand in for it.
    if latin.latinity < 0.3, profiles.contains(where: { $0.name == .latin && $0.kind == .empty }) {
      return
    }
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
    preferMeanings(toDerivatives: meaning, of: latin)
    noteDoubts(latin: latin, meaning: meaning)
  }

  // MARK: Latin and meaning

  private static func sides(among columns: [ColumnProfile]) -> (ColumnProfile, ColumnProfile)? {
    // Names and kinds are set aside only if too few columns are left, as in a list of numerals.
    let choices = [
      columns.filter { $0.name?.role == nil && ($0.holdsWords || $0.name != nil) },
      columns.filter(\.holdsWords), columns,
    ]
    guard let candidates = choices.first(where: { $0.count >= 2 }) else { return nil }
    var best: (merit: Double, sides: (ColumnProfile, ColumnProfile))?
    let (asLatin, asMeaning) = (candidates.map(meritAsLatin), candidates.map(meritAsMeaning))
    for (first, latin) in candidates.enumerated() where latin.kind != .number {
      for (second, meaning) in candidates.enumerated() where first != second {
        // Other things being equal, the Latin comes first and both are on the left.
        let place = 0.06 * Double(first) + 0.05 * Double(second)
        let merit = asLatin[first] + asMeaning[second] - place
        if merit > best?.merit ?? -.infinity { best = (merit, (latin, meaning)) }
      }
    }
    return best?.sides
  }

  private static func meritAsLatin(_ column: ColumnProfile) -> Double {
    let name: Double =
      switch column.name {
      case .latin: 0.5
      case .headword: 0.1
      case .meaning: -0.2
      default: 0
      }
    return min(column.latinity, 0.6) + name + weight(of: column) - 0.3 * column.shareOfSentences
  }

  private static func meritAsMeaning(_ column: ColumnProfile) -> Double {
    let name: Double =
      switch column.name {
      case .meaning: 0.5
      case .answer: 0.3
      case .latin, .part: -0.2
      default: 0
      }
    return min(-column.latinity, 0.35) + name + weight(of: column) - column.shareOfCodes
      - 0.15 * column.shareOfSentences
  }

  /// Either side of a list has something in each row, and something else in each.
  private static func weight(of column: ColumnProfile) -> Double {
    1.5 * column.fill + min(column.variety, 0.7) + (column.holdsWords ? 0 : -0.5)
  }

  /// The columns that make up the dictionary entry, without those that only repeat it.
  private static func entryColumns(
    around latin: ColumnProfile, meaning: ColumnProfile, among rest: [ColumnProfile]
  ) -> [ColumnProfile] {
    let further = rest.filter { column in
      guard column.holdsWords, column.name?.role == nil, !column.isOneName else { return false }
      if column.index == latin.index + 1, column.isLikeEndings { return true }
      if column.name == .part { return column.latinity > -0.3 }
      guard column.shareOfSentences < 0.5, column.shareOfCodes < 0.5, !column.isLikeSections else {
        return false
      }
      let isBeside = (column.index < meaning.index) == (latin.index < meaning.index)
      let isLatin =
        column.latinity > max(0.15, (latin.latinity + meaning.latinity) / 2)
        || isBeside && column.latinity > -0.1 && column.sharesStems(with: latin)
      // Beyond the meaning, a few cells that quote the word are idioms and not its whole entry.
      let isWholeEntry = (isBeside || column.fill >= 0.5) && latin.isContained(in: column)
      let isRest = column.isLikeParts && column.sharesStems(with: latin)
      let isShort = column.meanWordCount <= (isBeside ? 4 : 2) || isWholeEntry || isRest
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
      return column.fill > 0.98 && (isNamed || first.fill < 0.85)
    }
  }

  /// Of two columns that say the same the fuller stays, and the other only if it fills its gaps.
  private static func add(_ column: ColumnProfile, to kept: inout [ColumnProfile]) {
    let length = { (column: ColumnProfile) in column.cells.reduce(0) { $0 + $1.utf8.count } }
    let twin = kept.firstIndex { $0.isContained(in: column) || column.isContained(in: $0) }
    // A genitive may be spelt as its nominative is: `cīvis, cīvis`.
    guard let twin,
      column.name != .part || max(column.meanWordCount, kept[twin].meanWordCount) > 1.2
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
      let isAnyUse = column.share { GrammarLabel($0).partOfSpeech != nil } > 0.25
      return isAnyUse ? unique(.partOfSpeech) : .ignored
    case (_, .lesson): return unique(.lesson)
    case (_, .meaning), (_, .answer):
      // `Meaning 2` goes on from `Meaning 1`; a second language does not.
      let letters = { (column: ColumnProfile) in title(of: column.index)?.filter(\.isLetter) }
      return letters(column) == letters(meaning) ? .meaning : .ignored
    case (.text, nil) where title(of: column.index) == nil:
      return column.shareOfCodes > 0.5 ? .ignored : .note
    default: return column.name?.role ?? .ignored
    }
  }

  /// Without a header, a column of derivatives passes for the meanings if it comes before them.
  private mutating func preferMeanings(toDerivatives taken: ColumnProfile, of latin: ColumnProfile)
  {
    guard header == nil, taken.meanWordCount < 1.2, taken.sharesStems(with: latin),
      let better = roles.columns(of: .note).map({ profiles[$0] }).first(where: {
        $0.fill > 0.95 && $0.latinity < min(-0.6, taken.latinity) && $0.meanWordCount < 5
          && $0.shareOfSentences < 0.5 && !$0.sharesStems(with: latin)
      })
    else { return }
    doubts.append(
      "Column \(taken.index + 1) was taken for derivatives and column \(better.index + 1) for the "
        + "meanings. If it is the other way round, use --columns \(roles.written).")
    roles.swapAt(taken.index, better.index)
  }
}
