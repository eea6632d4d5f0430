/// What a column gives to a term. Several columns of one role are joined in their order.
package enum ColumnRole: String, CaseIterable, Sendable, Codable {
  case latin, gender, meaning, lesson
  case partOfSpeech = "pos"
  case note, tags
  case ignored = "-"

  /// The role as a sentence names it.
  package var title: String {
    switch self {
    case .latin: "Latin"
    case .partOfSpeech: "part of speech"
    case .ignored: "left out"
    default: rawValue
    }
  }
}

extension [ColumnRole] {
  /// Reads roles as `--columns` takes them; nil unless all are known and they make terms.
  package init?(written: String) {
    let names = written.lowercased().split(separator: ",", omittingEmptySubsequences: false)
    self = names.compactMap { ColumnRole(rawValue: $0.filter { $0 != " " }) }
    guard count == names.count, makesTerms else { return nil }
  }

  /// Whether there is a column for the Latin and one for the meaning.
  package var makesTerms: Bool { contains(.latin) && contains(.meaning) }

  /// The roles as `--columns` takes them.
  package var written: String { map(\.rawValue).joined(separator: ",") }

  package var withSidesSwapped: [ColumnRole] {
    map { $0 == .latin ? .meaning : $0 == .meaning ? .latin : $0 }
  }

  func columns(of role: ColumnRole) -> [Int] { indices.filter { self[$0] == role } }
}
