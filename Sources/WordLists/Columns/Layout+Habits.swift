/// Finds in the sample what a list does to all its cells, so that it can be undone.
extension Layout {
  /// `isHTML` is what the file declares, if it does.
  func habits(isHTML: Bool?) -> WordBuilder.Habits {
    let latin = roles.columns(of: .latin).map { profiles[$0] }
    let spareHeadword = latin.first { column in latin.contains(where: column.isHeadword) }
    // Anki writes no header, so under one a stray tag is more likely meant as text.
    let shareOfHTML = header == nil ? 0.05 : 0.4
    return WordBuilder.Habits(
      isHTML: isHTML ?? sides.contains { $0.share(where: Self.isHTML) > shareOfHTML },
      isMarkdown: sides.contains { $0.share(where: Self.isMarkdown) > 0.5 },
      numberedColumns: sides.filter(isNumbered).map(\.index),
      enclosedColumns: sides.filter { $0.share { WordBuilder.unenclosed($0) != nil } > 0.8 }
        .map(\.index),
      hasNumericLessons: roles.columns(of: .lesson).contains { profiles[$0].kind == .number },
      spareHeadwordColumn: spareHeadword?.index, leadingColumn: leadingColumn)
  }

  /// Whether a lesson stands only beside its first word, as merged cells leave it.
  var namesEachLessonOnce: Bool {
    guard let column = roles.firstIndex(of: .lesson).map({ profiles[$0] }) else { return false }
    return column.fill <= 0.5 && column.variety == 1 && column.cells.first?.isEmpty == false
  }

  private var sides: [ColumnProfile] {
    profiles.filter { roles[$0.index] == .latin || roles[$0.index] == .meaning }
  }

  /// Numbers in a later column count the senses of one word, and belong to it.
  private func isNumbered(_ side: ColumnProfile) -> Bool {
    let isFirst = side.index == sides.first?.index
    let share = side.share {
      WordBuilder.unnumbered($0) != nil && (isFirst || $0.first?.isNumber != true)
    }
    return share > 0.8
  }

  private static func isHTML(_ cell: String) -> Bool {
    let signs = ["<br", "</div>", "&nbsp;", "</span>", "</b>", "</i>", "[sound:"]
    return cell.containsByte(where: "<&[".utf8.contains) && signs.contains { cell.contains($0) }
  }

  private static func isMarkdown(_ cell: String) -> Bool {
    cell.utf8.count { $0 == UInt8(ascii: "*") } >= 2
  }
}
