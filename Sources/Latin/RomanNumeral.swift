/// Reads Roman numerals, written by subtracting (`IX`) or by adding (`VIIII`).
package enum RomanNumeral {
  /// The value of a numeral in either case; nil for any other text.
  package static func value(of text: some StringProtocol) -> Int? {
    var rest = text.uppercased()[...]
    func take(all letter: Character) -> Int {
      let count = rest.prefix { $0 == letter }.count
      rest.removeFirst(count)
      return count
    }
    func take(_ letters: Character...) -> Bool {
      guard rest.starts(with: letters) else { return false }
      rest.removeFirst(letters.count)
      return true
    }
    var value = take(all: "M")
    for (one, five, ten) in places {
      let digit = take(one, ten) ? 9 : take(one, five) ? 4 : (take(five) ? 5 : 0) + take(all: one)
      value = value * 10 + digit
    }
    return rest.isEmpty && value > 0 ? value : nil
  }

  private static let places: [(one: Character, five: Character, ten: Character)] = [
    ("C", "D", "M"), ("X", "L", "C"), ("I", "V", "X"),
  ]
}
