import Latin

extension Word {
  /// One sense of a word, written as `order, command (+ dat. and ut) (a hint) [bid, instruct]`.
  package struct Sense: Equatable, Sendable {
    package private(set) var glosses: [String] = []
    /// Further answers that a teacher would accept.
    package private(set) var synonyms: [String] = []
    /// The constructions that it takes, such as `dat. and ut`.
    package private(set) var governs: [String] = []
    /// The passive or the perfect, for a sense that a verb has only there: *videor*, seem.
    package private(set) var onlyIn: Tag?

    /// Semicolons part the senses, except in brackets.
    static func all(in text: String) -> [Sense] {
      var senses = [Sense()]
      var plain = ""
      var rest = text[...]
      while let sign = rest.utf8.firstIndex(where: "([;".utf8.contains) {
        plain += rest[..<sign]
        let opening = rest[sign]
        rest = rest[sign...].dropFirst()
        if opening == ";" {
          senses[senses.count - 1].glosses = items(of: plain[...])
          senses.append(Sense())
          plain = ""
          continue
        }
        let inner = rest.prefix { $0 != (opening == "(" ? ")" : "]") }
        rest = rest[inner.endIndex...].dropFirst()
        if opening == "[" {
          senses[senses.count - 1].synonyms = items(of: inner)
        } else if let tag = [Tag.passive, .perfect].first(where: { inner == "in the \($0.name)" }) {
          senses[senses.count - 1].onlyIn = tag
        } else {
          senses[senses.count - 1].governs += constructions(in: inner)
        }
      }
      senses[senses.count - 1].glosses = items(of: (plain + rest)[...])
      return senses
    }

    /// Those of a bracket such as `+ dat. or acc. and inf.`; none for a hint.
    static func constructions(in bracket: Substring) -> [String] {
      guard bracket.utf8.starts(with: "+ ".utf8) else { return [] }
      let words = bracket.utf8.dropFirst(2).split(separator: UInt8(ascii: " ")).map(Substring.init)
      return words.split(separator: "or").map { $0.joined(separator: " ") }
    }

    private static func items(of list: Substring) -> [String] {
      list.utf8.split(separator: UInt8(ascii: ",")).compactMap { item in
        let words = item.split(separator: UInt8(ascii: " ")).map(Substring.init)
        return words.isEmpty ? nil : words.joined(separator: " ")
      }
    }
  }
}
