/// Finds the two columns that every list has, and says when it cannot be sure of them.
extension Layout {
  /// The Latin and the meaning among the columns that are open to any role.
  func sides(among columns: [ColumnProfile], judge: Judge) -> (ColumnProfile, ColumnProfile)? {
    // Names and kinds are set aside only if too few columns are left, as in a list of numerals.
    let choices = [
      columns.filter { $0.name?.role == nil && ($0.holdsWords || $0.name != nil) },
      columns.filter(\.holdsWords), columns,
    ]
    guard let candidates = choices.first(where: { $0.count >= 2 }),
      let latin = Self.latin(among: candidates.filter { $0.kind != .number })
    else { return nil }
    let others = candidates.filter { $0.index != latin.index }
    return Self.meaning(of: latin, among: others, judge: judge).map { (latin, $0) }
  }

  static func latin(among columns: [ColumnProfile]) -> ColumnProfile? {
    // A header is believed unless another column is plainly Latin and the named one is not.
    columns.preferring { $0.name == .latin && $0.language != .other && $0.fill > Share.most }
      .preferring { $0.language == .latin }
      .preferring { $0.name?.isForMeaning != true }
      .preferringSides()
      .nearBest(\.latinity)
      .preferring { $0.name == .latin || $0.name == .headword }
      .first
  }

  private static func meaning(
    of latin: ColumnProfile, among columns: [ColumnProfile], judge: Judge
  ) -> ColumnProfile? {
    let filled = columns.preferring { $0.fill > Share.some }
    let named = filled.filter { $0.name?.isForMeaning == true }
    guard named.isEmpty else {
      return named.nearBest(\.fill).preferring { $0.name == .meaning }.first
    }
    return filled.preferring { $0.shareOfGlosses(of: latin, judge: judge) >= Share.most }
      .preferring { $0.language != .latin && !$0.isLikeEndings }
      .preferringSides()
      .preferring { $0.language == .other }
      .first
  }

  /// Notes what keeps the sides from being taken on trust, or else what is only worth a look.
  mutating func noteDoubts(latin: ColumnProfile, meaning: ColumnProfile, judge: Judge) {
    let isGlossed = meaning.shareOfGlosses(of: latin, judge: judge) >= Share.some
    let holdsNoMeanings =
      !meaning.holdsWords || meaning.shareOfCodes > Share.most
      || meaning.latinity >= Share.nearlyAll
    let holdsNoLatin =
      latin.language == .other || latin.isOneName || latin.name == .meaning && latin.language == nil
    if !isGlossed, latin.name != .latin, holdsNoLatin {
      doubt = .noLatin
    } else if !isGlossed, meaning.name?.isForMeaning != true, holdsNoMeanings {
      doubt = .noMeanings(column: meaning.index + 1)
    } else if !isGlossed, latin.name != .latin, meaning.name != .meaning,
      latin.latinity - meaning.latinity < Share.some
    {
      doubt = .unclearSides(roles)
    } else if latin.name == .meaning || meaning.name == .latin {
      warnings.append(
        "Column \(latin.index + 1) looks like the Latin, whatever the header says. If it is the "
          + "other way round, use --columns \(roles.withSidesSwapped.written).")
    } else if let note = roles.columns(of: .note).first, note < meaning.index, header == nil,
      profiles[note].language != .latin
    {
      var other = roles
      other.swapAt(note, meaning.index)
      warnings.append(
        "Column \(meaning.index + 1) was taken for the meanings and column \(note + 1) for notes. "
          + "If it is the other way round, use --columns \(other.written).")
    }
    if doubt == nil { noteTurnedRows(latin: latin, meaning: meaning, judge: judge) }
  }

  private mutating func noteTurnedRows(latin: ColumnProfile, meaning: ColumnProfile, judge: Judge) {
    let turned = Array(zip(latin.cells, meaning.cells)).sample.first {
      judge.language(of: $0) == .other && judge.language(of: $1) == .latin
        && !judge.isGloss($1, of: $0)
    }
    guard let (example, _) = turned else { return }
    warnings.append(
      "Some rows seem to have Latin and meaning the other way round, and were imported as they "
        + "stand: “\(example.excerpt)” is the Latin of one. Swap them in the file.")
  }
}

extension [ColumnProfile] {
  /// The columns that pass a test, or all if none does.
  fileprivate func preferring(_ test: (ColumnProfile) -> Bool) -> Self {
    let passed = filter(test)
    return passed.isEmpty ? self : passed
  }

  fileprivate func nearBest(_ measure: (ColumnProfile) -> Double) -> Self {
    let best = map(measure).max() ?? 0
    return filter { measure($0) > best - Share.some }
  }

  /// Either side of a list has a few words in each row, and other ones in each.
  fileprivate func preferringSides() -> Self {
    preferring { $0.shareOfCodes < Share.most }.nearBest(\.fill)
      .preferring { $0.kind == .text && !$0.isOneName }
      .preferring { $0.shareOfSentences < Share.most }
  }
}
