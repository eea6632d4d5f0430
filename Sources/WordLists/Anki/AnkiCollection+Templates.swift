import Study

extension AnkiCollection.NoteType {
  /// What each template asks, by the roles of the fields that its front shows and its back adds.
  func questions(roles: [ColumnRole]) -> [Question] {
    templates.map { template in
      let front = Self.fields(in: template.front, unless: Self.hidingFilters)
      let added = Self.fields(in: template.back, unless: []).subtracting(front)
      let shown = zip(fieldNames, roles).filter { front.contains($0.0) }.map(\.1)
      let asked = zip(fieldNames, roles).filter { added.contains($0.0) }
      guard shown.contains(.latin) else { return shown.contains(.meaning) ? .latin : .meaning }
      let asksParts = asked.contains { $1 == .latin || $1 == .gender || ColumnName($0) == .part }
      // A card that asks for the parts may give the meaning with them, and then only its name tells.
      let asksMeaning = asked.contains { $1 == .meaning } && ColumnName(template.name) != .part
      return asksParts && !asksMeaning ? .parts : .meaning
    }
  }

  private static func fields(in template: String, unless filters: Set<String>) -> Set<String> {
    let references = template.split(separator: "{{", omittingEmptySubsequences: false).dropFirst()
    return Set(
      references.compactMap { reference -> String? in
        // Filters come before the name, as in {{text:Front}}.
        let parts = reference.prefix { $0 != "}" }.split(separator: ":")
          .map { CellText.cleaned(String($0)) }
        return parts.dropLast().contains(where: filters.contains) ? nil : parts.last
      })
  }

  /// On a front, these show only a box to type in or a link.
  private static let hidingFilters: Set<String> = ["type", "hint"]
}
