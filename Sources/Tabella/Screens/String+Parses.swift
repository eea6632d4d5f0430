import Latin

extension String {
  /// A parse in the short names that a typed answer may use: "perf ind act, 3rd pl".
  var abbreviatingParses: String {
    replacing(" person", with: "").split(separator: " ").map { word in
      let name = word.prefix(while: \.isLetter)
      return (Self.shortNames[String(name)] ?? String(name)) + word[name.endIndex...]
    }.joined(separator: " ")
  }

  private static let shortNames = Dictionary(
    uniqueKeysWithValues: Tag.allCases.map { ($0.name, $0.rawValue) })
}
