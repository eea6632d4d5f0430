import FoundationEssentials

/// An object in a JSON file that is being read, whose values are checked as they are taken.
struct JSONObject: Decodable {
  struct Key: CodingKey {
    let stringValue: String
    var intValue: Int? { nil }

    init(stringValue: String) { self.stringValue = stringValue }
    init?(intValue: Int) { nil }
  }

  private let container: KeyedDecodingContainer<Key>

  init(from decoder: any Decoder) throws {
    container = try decoder.container(keyedBy: Key.self)
  }

  func required<Value: Decodable>(_ key: String, as type: Value.Type = Value.self) throws -> Value {
    try container.decode(type, forKey: Key(stringValue: key))
  }

  func optional<Value: Decodable>(_ key: String, as type: Value.Type = Value.self) throws -> Value?
  {
    try container.decodeIfPresent(type, forKey: Key(stringValue: key))
  }

  /// A value that `convert` turns down by giving nil.
  func required<Stored: Decodable, Value>(
    _ key: String, _ convert: (Stored) -> Value?
  ) throws -> Value {
    guard let value = convert(try required(key, as: Stored.self)) else { throw refusal(of: key) }
    return value
  }

  func optional<Stored: Decodable, Value>(
    _ key: String, _ convert: (Stored) -> Value?
  ) throws -> Value? {
    try optional(key, as: Stored.self).map { stored in
      guard let value = convert(stored) else { throw refusal(of: key) }
      return value
    }
  }

  func object<Value>(_ key: String, _ read: (JSONObject) throws -> Value) throws -> Value? {
    try optional(key, as: JSONObject.self).map(read)
  }

  /// Reads an array's objects one at a time; a missing array is empty.
  func objects<Value>(_ key: String, _ read: (JSONObject) throws -> Value) throws -> [Value] {
    let key = Key(stringValue: key)
    guard container.contains(key), try !container.decodeNil(forKey: key) else { return [] }
    var elements = try container.nestedUnkeyedContainer(forKey: key)
    var values: [Value] = []
    while !elements.isAtEnd { values.append(try read(elements.decode(JSONObject.self))) }
    return values
  }

  func refusal(of key: String) -> any Error {
    DecodingError.dataCorruptedError(
      forKey: Key(stringValue: key), in: container, debugDescription: "Out of range")
  }
}

extension DecodingError {
  /// A clause that names the place in the file, such as "terms[3].latin is missing".
  /// Nil if the fault is in the syntax.
  func clause(within outer: [String]) -> String? {
    func place(_ path: [any CodingKey]) -> String {
      let steps = path.map { $0.intValue.map { "[\($0)]" } ?? ".\($0.stringValue)" }
      return String((outer + steps).joined().drop { $0 == "." })
    }
    switch self {
    case .keyNotFound(let key, let context):
      return "\(place(context.codingPath + [key])) is missing"
    case .dataCorrupted(let context), .typeMismatch(_, let context), .valueNotFound(_, let context):
      guard !context.codingPath.isEmpty else { break }
      return "\(place(context.codingPath)) has a value that it cannot have"
    @unknown default: break
    }
    return nil
  }
}
