/// Finds in the sample what a list does to all its cells, so that it can be undone.
extension Layout {
  /// `isHTML` is what the file declares, if it does.
  func habits(isHTML: Bool?) -> WordBuilder.Habits {
    let latin = roles.columns(of: .latin).map { profiles[$0] }
    let spareHeadword = latin.first { column in latin.contains(where: column.isHeadword) }
    // Anki writes no header, so under one a stray tag is more likely meant as text.
    let usesHTML = sides.contains {
      $0.share(where: Markup.hasTag) > (header == nil ? 0 : Share.most)
    }
    let last = profiles.last { $0.fill > Share.most }
    let endsRows = last?.share { Markup.withoutRowEnd($0) != nil } ?? 0 > Share.most
    return WordBuilder.Habits(
      html: isHTML.map { $0 ? .everywhere : .nowhere } ?? (usesHTML ? .everywhere : .whereCertain),
      isMarkdown: sides.contains { $0.share(where: Markup.hasEmphasis) > Share.most },
      numberedColumns: sides.filter(isNumbered).map(\.index),
      enclosedColumns: sides.filter {
        $0.share { Markup.unenclosed(Markup.withoutRowEnd($0) ?? $0) != nil } > Share.nearlyAll
      }.map(\.index),
      endingColumn: endsRows ? last?.index : nil,
      hasNumericLessons: roles.columns(of: .lesson).contains { profiles[$0].kind == .number },
      spareHeadwordColumn: spareHeadword?.index, leadingColumn: leadingColumn)
  }

  /// Whether a lesson stands only beside its first word, as merged cells leave it.
  var namesEachLessonOnce: Bool {
    guard let column = roles.firstIndex(of: .lesson).map({ profiles[$0] }) else { return false }
    return column.fill <= Share.most && column.variety == 1 && column.cells.first?.isEmpty == false
  }

  private var sides: [ColumnProfile] {
    profiles.filter { roles[$0.index] == .latin || roles[$0.index] == .meaning }
  }

  /// Numbers in a later column count the senses of one word, and belong to it.
  private func isNumbered(_ side: ColumnProfile) -> Bool {
    let isFirst = side.index == sides.first?.index
    return side.share { isFirst ? Markup.unnumbered($0) != nil : Markup.hasBullet($0) }
      > Share.nearlyAll
  }
}
