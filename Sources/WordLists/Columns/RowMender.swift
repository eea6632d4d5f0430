import Latin

/// Finds where the Latin ends and the meaning begins, in rows that their separator cut wrongly.
///
/// In `amō,amāre,love,like` the commas do not say; the words do.
struct RowMender {
  let separator: Separator
  let isLatinFirst: Bool
  let judge: Judge

  /// Makes a whole row into its two sides, between the numbers and labels at those of its ends
  /// where the list has such.
  func regrouped(_ row: [String], labelled: (start: Bool, end: Bool)) -> [String] {
    let cells = row.filter { !CellText.isBlank($0) }
    if separator == Dialect.runningText.separator, let sides = sidesAroundMark(in: cells) {
      return sides
    }
    var middle = cells[...]
    while labelled.start, middle.count > 2, middle.first.map(Self.isLabel) == true {
      middle.removeFirst()
    }
    while labelled.end, middle.count > 2, middle.last.map(Self.isLabel) == true {
      middle.removeLast()
    }
    guard middle.count > 2 else { return cells }
    return cells[..<middle.startIndex] + twoSides(of: middle) + cells[middle.endIndex...]
  }

  /// The two sides of a line of words that has one mark between them, which may differ from line
  /// to line: a dash, a colon, an equals sign or a row of dots.
  private func sidesAroundMark(in words: [String]) -> [String]? {
    let isMark = { (word: String) in
      word.allSatisfy("-–—=:>".contains) || word.count > 3 && word.allSatisfy("._…".contains)
    }
    guard let end = words.dropLast().firstIndex(where: { isMark($0) || $0.last == ":" }),
      words[..<end].last?.last != "," || !isMark(words[end])
    else { return nil }
    let first = words[..<end] + (isMark(words[end]) ? [] : [String(words[end].dropLast())])
    let sides = [joined(first), joined(words[(end + 1)...])]
    let lead =
      judge.evidence(in: sides[0]).share(of: .latin)
      - judge.evidence(in: sides[1]).share(of: .latin)
    return !first.isEmpty && (isLatinFirst ? lead : -lead) > 0 ? sides : nil
  }

  /// Makes two or more cells into two, with as few as can be on the wrong side and no bracket cut.
  func twoSides(of cells: ArraySlice<String>) -> [String] {
    let glosses = isLatinFirst ? judge.glosses(of: cells.first ?? "") : []
    var best = (merit: -Double.infinity, index: cells.startIndex + 1)
    var (merit, depth) = (0.0, 0)
    for index in cells.indices.dropLast() {
      let cell = cells[index]
      if depth <= 0 {
        let weight = weight(of: cell, glosses: index == cells.startIndex ? [] : glosses)
        merit += isLatinFirst ? weight : -weight
      }
      depth +=
        cell.utf8.count { $0 == UInt8(ascii: "(") } - cell.utf8.count { $0 == UInt8(ascii: ")") }
      let isLikely = isSpacedAsSeparator(between: cell, and: cells[index + 1])
      let total = merit + (isLikely ? Self.spacingWeight : 0)
      if depth <= 0, total > best.merit { best = (total, index + 1) }
    }
    return [joined(cells[..<best.index]), joined(cells[best.index...])]
  }

  /// The typist's own spacing outweighs one cell's language, and not two.
  private static let spacingWeight = 1.5
  /// Enough to settle a tie, and never to outweigh a word.
  private static let labelWeight = 0.1

  /// 1 for Latin and -1 for another language, by the cell's first word, as a meaning may go on to
  /// quote Latin. A label or an ending, such as `f.` or `(3)`, leans to the entry.
  private func weight(of cell: String, glosses: Set<String>) -> Double {
    switch judge.evidence(in: cell, glosses: glosses).opening {
    case .latin: return 1
    case .other: return -1
    case nil:
      let words = Spelling.plainWords(in: cell)
      let isEntry =
        cell.contains("-") || cell.contains("(")
        || words.allSatisfy { EntryLabel($0[...]) != nil && $0 != "i" }
      return isEntry ? Self.labelWeight : -Self.labelWeight
    }
  }

  /// People put a space after the commas of a sentence, and none after one that parts columns.
  /// With other marks it is the other way round: `he/she / is`.
  private func isSpacedAsSeparator(between left: String, and right: String) -> Bool {
    let isSpaced = right.utf8.first == .space
    return separator == .comma ? !isSpaced : isSpaced && left.utf8.last == .space
  }

  /// The two sides of a row that lacks a separator, if its words leave no doubt about them.
  func rescued(_ row: [String]) -> [String]? {
    let cells = row.filter { !CellText.isBlank($0) }
    let attempts =
      cells.count > 1
      ? [twoSides(of: cells[...])]
      : Self.otherMarks.compactMap { Self.split(cells.first ?? "", at: $0) }
    return attempts.first { sides in
      let (latin, meaning) = isLatinFirst ? (sides[0], sides[1]) : (sides[1], sides[0])
      return judge.evidence(in: latin).share(of: .latin) >= Share.nearlyAll
        && judge.evidence(in: meaning, glosses: judge.glosses(of: latin)).language == .other
    }
  }

  /// Marks that a hurried typist uses in place of the separator, and what of each stays behind.
  private static let otherMarks = [
    ("\t", ""), ("- ", ""), ("–", ""), ("—", ""), ("=", ""), (":", ""), (" -", ""), (";", ""),
    (") ", ")"), ("-", ""),
  ]

  private static func split(_ text: String, at mark: (text: String, kept: String)) -> [String]? {
    let bytes = Array(text.utf8)
    guard let start = bytes.indices.first(where: { bytes[$0...].starts(with: mark.text.utf8) })
    else { return nil }
    return [
      String(decoding: bytes[..<start], as: UTF8.self) + mark.kept,
      String(decoding: bytes[(start + mark.text.utf8.count)...], as: UTF8.self),
    ]
  }

  /// Puts cells together again.
  func joined(_ cells: ArraySlice<String>) -> String {
    guard [.comma, .tightComma, .tab, .pipe, .spaces].contains(separator) else {
      return cells.joined(separator: separator.written)
    }
    return cells.map { CellText.cleaned($0) }.filter { !$0.isEmpty }.joined(separator: ", ")
  }

  static func isLabel(_ rawCell: String) -> Bool {
    let cell = CellText.cleaned(rawCell)
    return (cell != "I" && Heading.namesLesson(cell))
      || (!cell.contains(" ") && GrammarLabel(cell).partOfSpeech != nil)
  }
}
