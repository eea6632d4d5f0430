import FoundationEssentials

/// Cuts JSON into its members or elements without decoding them. The decoder keeps some words of
/// memory for every value and forgets the order of keys, so it is given one piece at a time.
enum JSONOutline {
  typealias Value = ArraySlice<UInt8>

  static let invalid = ListError(.damaged(kind: "JSON file", detail: "it is not whole, valid JSON"))

  /// A list may begin with a bracket too, as `[Chapter 1]`, but then a word follows it.
  static func isJSON(_ text: [UInt8]) -> Bool {
    let marks = Array(text.lazy.filter { $0 > .space }.prefix(2))
    return marks.count == 2 && "{[".utf8.contains(marks[0]) && "{[\"]}".utf8.contains(marks[1])
      && marks != Array("{{".utf8)
  }

  static func trimmed(_ value: Value) -> Value {
    var value = value.drop { $0 <= .space }
    while value.last.map({ $0 <= .space }) == true { value.removeLast() }
    return value
  }

  /// Nil unless the value is an array.
  static func elements(of value: Value) throws(ListError) -> [Value]? {
    guard value.first == UInt8(ascii: "[") else { return nil }
    guard value.last == UInt8(ascii: "]") else { throw invalid }
    return try pieces(of: value.dropFirst().dropLast(), partedBy: UInt8(ascii: ","))
  }

  /// Nil unless the value is an object.
  static func members(of value: Value) throws(ListError) -> [(key: String, value: Value)]? {
    guard value.first == UInt8(ascii: "{") else { return nil }
    guard value.last == UInt8(ascii: "}") else { throw invalid }
    return try pieces(of: value.dropFirst().dropLast(), partedBy: UInt8(ascii: ","))
      .map { member throws(ListError) in
        let halves = try pieces(of: member, partedBy: UInt8(ascii: ":"))
        guard halves.count == 2 else { throw invalid }
        return (try text(of: halves[0]), halves[1])
      }
  }

  /// A string's text, or a number as it is written, so that lesson 1.10 stays so. Null is empty.
  static func text(of value: Value) throws(ListError) -> String {
    guard value.first == .quote else {
      return value.elementsEqual("null".utf8) ? "" : String(decoding: value, as: UTF8.self)
    }
    guard value.contains(UInt8(ascii: "\\")) else {
      return String(decoding: value.dropFirst().dropLast(), as: UTF8.self)
    }
    guard let text = try? JSONDecoder().decode(String.self, from: Data(value)) else {
      throw invalid
    }
    return text
  }

  /// Cuts at a mark wherever that is outside all strings and brackets.
  static func pieces(of text: Value, partedBy mark: UInt8) throws(ListError) -> [Value] {
    var pieces: [Value] = []
    var (start, index, depth, isInString) = (text.startIndex, text.startIndex, 0, false)
    while index < text.endIndex {
      switch text[index] {
      case .quote: isInString.toggle()
      case UInt8(ascii: "\\"): index += 1
      case _ where isInString: break
      case UInt8(ascii: "["), UInt8(ascii: "{"): depth += 1
      case UInt8(ascii: "]"), UInt8(ascii: "}"): depth -= 1
      case mark where depth == 0:
        pieces.append(trimmed(text[start..<index]))
        guard pieces.count < Limits.rows else { throw ListError(.tooManyRows) }
        start = index + 1
      default: break
      }
      index += 1
    }
    guard depth == 0, !isInString else { throw invalid }
    return (pieces + [trimmed(text[start...])]).filter { !$0.isEmpty }
  }
}
