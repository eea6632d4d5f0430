extension Layout {
  /// One line that says which column gave what, and which were left out.
  func summary(roles: [ColumnRole]) -> String {
    let parts = ColumnRole.allCases.compactMap { role -> String? in
      let columns = roles.columns(of: role).filter {
        role != .ignored || profiles[$0].kind != .empty || title(of: $0) != nil
      }
      let names = columns.map { column in
        title(of: column).map { "“\($0.excerpt)”" } ?? "\(column + 1)"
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
          title: title(of: column),
          cells: Array(profiles[column].cells.prefix(WordList.Preview.mostRows)),
          role: roles[column])
      })
  }
}
