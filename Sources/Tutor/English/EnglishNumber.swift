/// Makes a number in words the same as its digits.
enum EnglishNumber {
  /// The words with each number among them in digits: *two hundred and one* gives *201*, and
  /// *twenty first* gives *21st*.
  static func inDigits(_ words: [String]) -> [String] {
    var result: [String] = []
    var rest = words[...]
    while let word = rest.first {
      result.append(takeNumber(from: &rest) ?? word)
      if result.last == word { rest.removeFirst() }
    }
    return result
  }

  private static func takeNumber(from words: inout ArraySlice<String>) -> String? {
    var (thousands, units) = (0, 0)
    var last: Int?
    while let word = words.dropFirst(words.first == "and" && last ?? 0 >= 100 ? 1 : 0).first,
      let (value, isOrdinal) = values[word]
    {
      if value == 1000, thousands == 0 {
        (thousands, units) = (max(1, units) * 1000, 0)
      } else if value == 100, units < 20 {
        units = max(1, units) * 100
      } else if last.map({ $0 >= 100 ? value < 100 : $0 >= 20 && value < 10 }) ?? true {
        units += value
      } else {
        break
      }
      words.removeFirst(words.first == "and" ? 2 : 1)
      last = value
      if isOrdinal { return "\(thousands + units)\(suffix(ofOrdinal: value))" }
    }
    return last.map { _ in String(thousands + units) }
  }

  private static func suffix(ofOrdinal value: Int) -> String {
    [1: "st", 2: "nd", 3: "rd"][value] ?? "th"
  }

  private static let values: [String: (value: Int, isOrdinal: Bool)] = {
    let numbers = Array(1...19) + stride(from: 20, through: 100, by: 10) + [1000]
    let cardinals = """
      one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen \
      sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety \
      hundred thousand
      """
    let irregular = [
      1: "first", 2: "second", 3: "third", 5: "fifth", 8: "eighth", 9: "ninth", 12: "twelfth",
    ]
    var values: [String: (value: Int, isOrdinal: Bool)] = [:]
    for (word, value) in zip(cardinals.split(separator: " "), numbers) {
      let regular = word.hasSuffix("y") ? "\(word.dropLast())ieth" : "\(word)th"
      values[String(word)] = (value, false)
      values[irregular[value] ?? regular] = (value, true)
    }
    return values
  }()
}
