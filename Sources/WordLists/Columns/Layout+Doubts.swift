/// Says where the columns may have been misjudged, so that no list is misread in silence.
extension Layout {
  /// A warning of rows in the sample that plainly have their two sides the other way round.
  func doubtsAboutRows(judge: Latinity) -> [String] {
    guard doubts.isEmpty, let latin = roles.firstIndex(of: .latin),
      let meaning = roles.firstIndex(of: .meaning)
    else { return [] }
    let turned = zip(profiles[latin].cells, profiles[meaning].cells).filter {
      judge.score($0) < -0.9 && judge.score($1) > 0.9
    }
    guard let example = turned.first, turned.count * 2 < profiles[latin].cells.count else {
      return []
    }
    return [
      "Some rows seem to have Latin and meaning the other way round, and were imported as they "
        + "stand: “\(example.0.prefix(40))” is the Latin of one. Swap them in the file."
    ]
  }

  mutating func noteDoubts(latin: ColumnProfile, meaning: ColumnProfile) {
    let remedy = "If it is the other way round, use --columns \(roles.withSidesSwapped.written)."
    let hasForeignNote = roles.columns(of: .note).contains { profiles[$0].latinity < -0.3 }
    if latin.name == .meaning || meaning.name == .latin {
      doubts.append(
        "Column \(latin.index + 1) looks like the Latin, whatever the header says. \(remedy)")
    } else if meaning.name == nil, meaning.latinity > (hasForeignNote ? 0.2 : 0.7) {
      doubts.append(
        "The meanings, in column \(meaning.index + 1), look like Latin too. If they stand elsewhere, "
          + "name the columns with --columns, or what parts them with --separator.")
    } else if latin.name != .latin, latin.latinity - meaning.latinity < 0.3 || latin.latinity < 0 {
      doubts.append(
        "It is not clear which column is Latin; column \(latin.index + 1) was taken. \(remedy)")
    }
  }
}
