/// Days as people say them.
extension StudyDay {
  /// Reads `2027-01-08`, `tomorrow`, `friday`, `next friday`, `in 2 weeks`, `feb 5`, `the 15th` or
  /// `5th of February 2027`. Where a text fits several days, it means the first that is to come.
  package init?(_ text: String, today: StudyDay) {
    let words = text.lowercased().split { $0.isWhitespace || ",.".contains($0) }.map(String.init)
      .filter { !["on", "this", "the", "of", "coming"].contains($0) }
    guard
      let day = Self(date: words.joined()) ?? Self.relative(words, to: today)
        ?? Self.inCalendar(words, from: today)
    else { return nil }
    self = day
  }

  private static func relative(_ words: [String], to today: StudyDay) -> StudyDay? {
    let named = ["today": 0, "tomorrow": 1, "day after tomorrow": 2, "next week": 7]
    if let days = named[words.joined(separator: " ")] { return today + days }
    if words.count == 3, words[0] == "in", let length = lengths[words[2]],
      let count = Int(words[1]) ?? counts[words[1]], (0...9999).contains(count)
    {
      return today + count * length
    }
    let rest = words.filter { $0 != "next" && $0 != "week" }
    guard rest.count == 1, let weekday = place(of: rest[0], among: weekdayNames) else { return nil }
    // "Next Friday" is that of next week, and weeks begin on Monday.
    if words.contains("next") { return today + (7 - today.weekday + weekday) }
    return words.count == 1 ? today + ((weekday - today.weekday + 6) % 7 + 1) : nil
  }

  /// A day of the month with its month, or an ordinal alone. A weekday before it adds nothing.
  private static func inCalendar(_ all: [String], from today: StudyDay) -> StudyDay? {
    let words = all.drop { place(of: $0, among: weekdayNames) != nil }
    let months = words.compactMap { place(of: $0, among: monthNames) }
    let numbers = words.compactMap(number)
    guard months.count + numbers.count == words.count, let day = numbers.first else { return nil }
    let (year, month, _) = today.date
    let candidates: [(year: Int, month: Int)]
    switch (months.count, numbers.count) {
    case (1, 2): return Self(date: "\(numbers[1])-\(months[0] + 1)-\(day)")
    // The next 29 February may be eight years off.
    case (1, 1): candidates = (year...year + 8).map { ($0, months[0] + 1) }
    case (0, 1) where words.allSatisfy { Int($0) == nil }:
      candidates = (month - 1...month + 1).map { (year + $0 / 12, $0 % 12 + 1) }
    default: return nil
    }
    return candidates.compactMap { Self(date: "\($0.year)-\($0.month)-\(day)") }
      .first { $0 >= today }
  }

  /// Three letters of a name are enough.
  private static func place(of word: String, among names: [String]) -> Int? {
    word.count < 3 ? nil : names.firstIndex { $0.lowercased().hasPrefix(word) }
  }

  private static func number(_ word: String) -> Int? {
    let digits = word.prefix(while: \.isNumber)
    return ["", "st", "nd", "rd", "th"].contains(word[digits.endIndex...]) ? Int(digits) : nil
  }

  private static let lengths = ["day": 1, "days": 1, "week": 7, "weeks": 7, "fortnight": 14]
  private static let counts = [
    "a": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6,
  ]
}
