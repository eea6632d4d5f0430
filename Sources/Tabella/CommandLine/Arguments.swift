import Latin
import Study

/// A command's arguments, checked against its syntax.
struct Arguments {
  private(set) var operands: [String] = []
  private var options: [String: [String]] = [:]

  init(_ words: some Collection<String>, for syntax: Syntax) throws {
    var rest = Array(words)[...]
    while let word = rest.popFirst() {
      if word == "--" {
        operands += rest
        break
      } else if let option = syntax.option(in: word) {
        let joined = word.firstIndex(of: "=").map { String(word[$0...].dropFirst()) }
        let takesNext = option.value != nil && rest.first.flatMap(syntax.option) == nil
        try set(option, to: joined ?? (takesNext ? rest.popFirst() : nil))
      } else {
        try Self.checkIsNoOption(word, among: syntax.allOptions)
        operands.append(word)
      }
    }
    if !has(.help) { try checkOperands(against: syntax.operands) }
  }

  func has(_ option: Option) -> Bool { options[option.name] != nil }

  subscript(option: Option) -> String? { options[option.name]?.last }

  /// Each value of an option that may be repeated.
  func values(_ option: Option) -> [String] { options[option.name] ?? [] }

  func number(_ option: Option, atLeast least: Int = .min) throws -> Int? {
    try self[option].map { text in
      guard let number = Int(text), number >= least else {
        let bound = least == .min ? "" : " from \(least) up"
        throw UsageError("--\(option.name) takes a whole number\(bound), not “\(text)”.")
      }
      return number
    }
  }

  /// The option's value as one of `cases`.
  func choice<Case: RawRepresentable<String>>(_ option: Option, among cases: [Case]) throws -> Case?
  {
    try self[option].map { try Self.choose($0, among: cases, for: "--\(option.name)") }
  }

  /// The option's value as several of `cases`, with commas between them.
  func choices<Case: RawRepresentable<String> & Equatable>(_ option: Option, among cases: [Case])
    throws -> [Case]?
  {
    try self[option].map { text in
      let chosen = try text.split(separator: ",", omittingEmptySubsequences: false).map {
        try Self.choose($0.filter { $0 != " " }, among: cases, for: "--\(option.name)")
      }
      return cases.filter(chosen.contains)
    }
  }

  static func choose<Case: RawRepresentable<String>>(
    _ word: some StringProtocol, among cases: [Case], for name: String
  ) throws -> Case {
    if let chosen = cases.first(where: { $0.rawValue == word.lowercased() }) { return chosen }
    let names = cases.map(\.rawValue)
    throw UsageError(
      "\(name) is one of \(names.joined(separator: ", ")), not “\(word)”.",
      suggestion: EditDistance.suggestion(for: String(word), among: names))
  }

  /// A single dash before several letters is Latin, as in `-que`, unless an option is so named.
  private static func checkIsNoOption(_ word: String, among options: [Option]) throws {
    let names = options.map { "--\($0.name)" }
    let isShort = word.count == 2 && word.hasPrefix("-") && word.last?.isNumber == false
    guard word.hasPrefix("--") || isShort || names.contains("-" + word) else { return }
    let spelling = String(word.prefix { $0 != "=" })
    let suggestion = isShort ? nil : EditDistance.suggestion(for: spelling, among: names)
    throw UsageError("There is no option \(spelling).", suggestion: suggestion)
  }

  private mutating func set(_ option: Option, to value: String?) throws {
    guard (option.value == nil) == (value == nil) else {
      throw UsageError(
        value == nil
          ? "--\(option.name) needs a value: \(option.usage)." : "--\(option.name) takes no value.")
    }
    guard value == nil || option.isRepeated || !has(option) else {
      throw UsageError("--\(option.name) is given twice.")
    }
    options[option.name, default: []].append(value ?? "")
  }

  private func checkOperands(against expected: [Operand]) throws {
    if let missing = expected.dropFirst(operands.count).first, !missing.isOptional {
      throw UsageError("\(missing.name) is missing.")
    }
    if operands.count > expected.count, expected.last?.isRepeated != true {
      throw UsageError("“\(operands[expected.count])” is one argument too many.")
    }
  }
}
