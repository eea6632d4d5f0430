extension Layout {
  /// One line that says which column gave what, and which were left out.
  func summary(roles: [ColumnRole]) -> String {
    let parts = ColumnRole.allCases.compactMap { role -> String? in
      let columns = roles.columns(of: role).filter {
        role != .ignored || profiles[$0].kind != .empty || title(of: $0) != nil
      }
      let names = columns.map { column in
        title(of: column).map { "“\($0.prefix(30))”" } ?? "\(column + 1)"
      }
      guard !names.isEmpty else { return nil }
      return "\(role.title) \(names.joined(separator: role == .ignored ? ", " : " + "))"
    }
    return "Columns: \(parts.joined(separator: "; "))."
  }

  func preview(roles: [ColumnRole]) -> WordList.Preview {
    WordList.Preview(
      columns: roles.indices.map { column in
        .init(
          title: title(of: column), cells: Array(profiles[column].cells.prefix(50)),
          role: roles[column])
      })
  }

  /// The markup that the cells show. `isHTML` is what the file declares, if it does.
  func markup(isHTML: Bool?) -> WordBuilder.Markup {
    let sides = profiles.filter { roles[$0.index] == .latin || roles[$0.index] == .meaning }
    let signsOfHTML = ["<br", "</div>", "&nbsp;", "</span>", "</b>", "</i>", "[sound:"]
    let looksLikeHTML = sides.contains { side in
      side.share { cell in
        cell.utf8.contains { "<&[".utf8.contains($0) } && signsOfHTML.contains { cell.contains($0) }
      } > 0.05
    }
    // Numbers in a later column count the senses of one word, and belong to it.
    let numbered = sides.filter { side in
      let mayBeNumber = side.index == sides.first?.index
      return side.share {
        WordBuilder.unnumbered($0) != nil && (mayBeNumber || $0.first?.isNumber != true)
      } > 0.8
    }
    let latin = sides.filter { roles[$0.index] == .latin }
    return WordBuilder.Markup(
      isHTML: isHTML ?? (header == nil && looksLikeHTML),
      isMarkdown: sides.contains {
        $0.share { $0.utf8.count { $0 == UInt8(ascii: "*") } >= 2 } > 0.5
      },
      numberedColumns: numbered.map(\.index),
      hasNumericLessons: roles.columns(of: .lesson).contains { profiles[$0].kind == .number },
      spareHeadwordColumn: latin.first { column in latin.contains(where: column.isHeadword) }?.index
    )
  }

  /// Whether a lesson stands only beside its first word, as merged cells leave it.
  var namesEachLessonOnce: Bool {
    guard let column = roles.firstIndex(of: .lesson).map({ profiles[$0] }) else { return false }
    return column.fill <= 0.5 && column.variety == 1 && column.cells.first?.isEmpty == false
  }
}
