/// One sheet may hold several lists, each with columns of its own.
extension Table {
  /// Judging columns takes time, so further headers than this are read as rows.
  private static let mostSections = 200

  /// More columns than an entry and its meaning take.
  private static let leastAcross = 6

  /// The table with rows for columns, if it has its Latin in one row and the meanings in the other.
  func upright(judge: Judge) -> Table {
    guard rows.count == 2, rows[0].cells.count >= Self.leastAcross else { return self }
    let shares = rows.map { $0.cells.sample.share { judge.language(of: $0) == .latin } }
    guard abs(shares[0] - shares[1]) > Share.most, Header(in: rows, judge: judge) == nil else {
      return self
    }
    let columns = 0..<max(rows[0].cells.count, rows[1].cells.count)
    return Table(rows: columns.map { Row(line: $0 + 1, cells: [rows[0][$0], rows[1][$0]]) })
  }

  /// The table, cut above each header that differs from the one before it.
  func sections(judge: Judge) -> [Table] {
    var header = Header(in: rows, judge: judge)
    guard header?.isOurs != true else { return [self] }
    var starts = [0]
    for index in rows.indices.dropFirst((header?.index ?? 0) + 1) {
      guard starts.count < Self.mostSections, ColumnName.mayFill(rows.span[index].cells),
        header?.isRepeated(by: rows[index]) != true
      else { continue }
      let next = Header(index: index, cells: rows[index].cells)
      if next.namesBothSides, !next.hasLatin(judge: judge) {
        starts.append(index)
        header = next
      }
    }
    guard starts.count > 1 else { return [self] }
    return zip(starts, starts.dropFirst() + [rows.count]).map { Table(rows: Array(rows[$0..<$1])) }
  }

  /// The lines of headings that only their place marks as such: a few words that are not Latin,
  /// below an empty line and above a run of rows. One alone is more likely a title or a slip.
  func topicLines(judge: Judge) -> Set<Int> {
    let topics = rows.indices.dropLast(2).filter { index in
      guard rows.span[index].cells.count == 1 else { return false }
      let (line, text) = (rows[index].line, rows[index][0])
      return (index == 0 || rows[index - 1].line < line - 1)
        && rows[index + 1].filledCount > 1 && rows[index + 2].line == rows[index + 1].line + 1
        && Heading.mayBeTopic(text)
        && judge.language(of: text) != .latin
    }
    return topics.count > 1 ? Set(topics.map { rows[$0].line }) : []
  }

  /// The lists that stand side by side, as they do to fill a page; nil if there is only one.
  func blocks(by layout: Layout) -> [Table]? {
    guard let width = layout.blockWidth else { return nil }
    return stride(from: 0, to: layout.profiles.count, by: width).map { start in
      let parts = rows.map {
        Row(line: $0.line, cells: Array($0.cells.dropFirst(start).prefix(width)))
      }
      return Table(rows: parts.filter { $0.filledCount > 0 })
    }
  }
}

extension Layout {
  /// The number of columns after which Latin and meaning come again, with other words.
  fileprivate var blockWidth: Int? {
    let words = profiles.filter { $0.kind == .text }
    guard let latin = words.first(where: { $0.language == .latin }),
      let meaning = words.first(where: { $0.language != .latin })
    else { return nil }
    let (first, last) = (min(latin.index, meaning.index), max(latin.index, meaning.index))
    let widths = profiles.indices.filter { $0 > last - first && last + $0 < profiles.count }
    return widths.first { width in
      let (nextLatin, nextMeaning) = (
        profiles[latin.index + width], profiles[meaning.index + width]
      )
      guard nextLatin.language == .latin, nextMeaning.language != .latin else { return false }
      guard header == nil else { return title(of: first) == title(of: first + width) }
      return nextLatin.meanWordCount <= latin.meanWordCount + 1
        && !nextLatin.sharesStems(with: latin)
        && nextMeaning.kind == .text
    }
  }
}
