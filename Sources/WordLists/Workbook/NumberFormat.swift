import Study

/// How Excel shows a number: `0.00`, `"Lesson "00`, `h:mm`, `# ?/?`.
///
/// A date is always written `2027-01-08`, since what Excel shows depends on the reader's country.
struct NumberFormat {
  /// The signs of the code that stand for the number, in lower case.
  private var signs = ""
  /// Its literal text, on either side of the number.
  private var (prefix, suffix) = ("", "")

  /// Excel's own limit for a code.
  private static let longest = 255
  /// Beyond this a Double has no places to show, and the year 9999 is long past.
  private static let largest = 1e12
  private static let daysUntilYear10000 = 2_958_466.0
  private static let secondsInDay = 86_400
  /// Excel's number for 1 January 1970, in its two ways of counting days.
  private static let epoch = (from1900: 25_569, from1904: 24_107)
  /// With more, the digits of the `largest` number would not fit an `Int`.
  private static let mostPlaces = 4

  /// Reads a code's first section, which is that for positive numbers.
  init(_ code: String) {
    var rest = code.prefix(Self.longest)
    while let character = rest.popFirst(), character != ";" {
      var literal = ""
      switch character {
      case "\"":
        literal = String(rest.prefix { $0 != "\"" })
        rest = rest.dropFirst(literal.count + 1)
      case "\\": literal = rest.popFirst().map(String.init) ?? ""
      case "_", "*": rest = rest.dropFirst()
      case "[":
        if rest.lowercased().hasPrefix("h") { signs += "[h" }
        rest = rest.drop { $0 != "]" }.dropFirst()
      case " ", "-", "(", ")", "$": literal = String(character)
      default: signs += character.lowercased()
      }
      if signs.isEmpty { prefix += literal } else { suffix += literal }
    }
  }

  /// Numbers are stored to 17 digits, so that 1.1 stands there as 1.1000000000000001.
  static func general(_ number: Double) -> String {
    Int(exactly: number).map(String.init) ?? String(number)
  }

  /// Nil where the format has nothing to say about the number.
  func text(of number: Double, countingFrom1904: Bool) -> String? {
    guard (0..<Self.largest).contains(number) else { return nil }
    if signs == "general" { return prefix + Self.general(number) + suffix }
    if signs.contains(where: "dy".contains) || signs.contains("mmm") {
      guard (1..<Self.daysUntilYear10000).contains(number) else { return nil }
      let epoch = countingFrom1904 ? Self.epoch.from1904 : Self.epoch.from1900
      return StudyDay(rawValue: Int(number) - epoch).description
    }
    if signs.contains(where: "hs".contains) { return time(number) }
    guard signs.contains(where: "0#?".contains), signs.allSatisfy("0#?.,%/".contains) else {
      return nil
    }
    return signs.contains("/") ? fraction(number) : prefix + decimal(number) + suffix
  }

  private func time(_ days: Double) -> String {
    var seconds = Int((days * Double(Self.secondsInDay)).rounded())
    if !signs.contains("[") { seconds %= Self.secondsInDay }
    let hasHalves = signs.contains("am/pm")
    let hour = hasHalves ? (seconds / 3600 + 11) % 12 + 1 : seconds / 3600
    let parts = [
      signs.contains("h") ? Self.padded(hour, to: signs.contains("hh") ? 2 : 1) : nil,
      Self.padded(seconds / 60 % 60, to: 2),
      signs.contains("s") ? Self.padded(seconds % 60, to: 2) : nil,
    ]
    let half = hasHalves ? (seconds < Self.secondsInDay / 2 ? " AM" : " PM") : ""
    return parts.compactMap(\.self).joined(separator: ":") + half
  }

  private func decimal(_ number: Double) -> String {
    let (before, after) = (signs.prefix { $0 != "." }, signs.drop { $0 != "." })
    let places = min(Self.mostPlaces, after.count(where: "0#?".contains))
    let unit = (0..<places).reduce(1) { unit, _ in unit * 10 }
    let value = Int((number * Double(unit) * (signs.contains("%") ? 100 : 1)).rounded())
    var whole = Array(Self.padded(value / unit, to: before.count { $0 == "0" }))
    for index in stride(from: whole.count - 3, to: 0, by: -3) where before.contains(",") {
      whole.insert(",", at: index)
    }
    var decimals = places == 0 ? "" : Self.padded(value % unit, to: places)
    while decimals.count > after.count(where: { $0 == "0" }), decimals.last == "0" {
      decimals.removeLast()
    }
    return String(whole) + (decimals.isEmpty ? "" : "." + decimals)
      + (signs.contains("%") ? "%" : "")
  }

  private func fraction(_ number: Double) -> String {
    let (whole, part) = (Int(number), number - number.rounded(.down))
    let miss = { (parts: Int) in abs(part - (part * Double(parts)).rounded() / Double(parts)) }
    let parts = (1...(signs.hasSuffix("??") ? 99 : 9)).min { miss($0) < miss($1) } ?? 1
    let taken = Int((part * Double(parts)).rounded())
    return parts == 1 ? "\(whole + taken)" : (whole == 0 ? "" : "\(whole) ") + "\(taken)/\(parts)"
  }

  private static func padded(_ number: Int, to length: Int) -> String {
    String(repeating: "0", count: max(0, length - String(number).count)) + String(number)
  }
}
