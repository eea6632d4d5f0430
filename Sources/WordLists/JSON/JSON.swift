import Parallel

/// A JSON value to be written, whose objects keep their keys in order and show what is missing.
package enum JSON: Sendable {
  case null
  case bool(Bool)
  case integer(Int)
  case number(Double)
  case string(String)
  case array([JSON])
  case object([Member])
  /// A value that is in writing already.
  case written([UInt8])

  package typealias Member = (key: String, value: JSON)

  /// The string, or `null`.
  package init(_ text: String?) {
    self = text.map(JSON.string) ?? .null
  }

  package init(_ texts: [String]) {
    self = .array(texts.map(JSON.string))
  }

  /// A long array, whose elements are made and written on all cores.
  package init<Element: Sendable>(
    writing elements: [Element], as value: @Sendable (Element) -> JSON
  ) {
    self = .array(elements.parallelMap { .written(value($0).bytes) })
  }

  /// The value on one line.
  package var text: String { String(decoding: bytes, as: UTF8.self) }

  private var bytes: [UInt8] {
    var bytes: [UInt8] = []
    // Room for a usual object spares the first several doublings.
    bytes.reserveCapacity(256)
    write(to: &bytes)
    return bytes
  }

  func write(to bytes: inout [UInt8]) {
    switch self {
    case .null: bytes += "null".utf8
    case .bool(let value): bytes += String(value).utf8
    case .integer(let value): bytes += String(value).utf8
    case .number(let value): bytes += (value.isFinite ? String(value) : "null").utf8
    case .string(let text): Self.write(text, to: &bytes)
    case .written(let text): bytes += text
    case .array(let elements):
      bytes.append(UInt8(ascii: "["))
      for (index, element) in elements.enumerated() {
        if index > 0 { bytes.append(UInt8(ascii: ",")) }
        element.write(to: &bytes)
      }
      bytes.append(UInt8(ascii: "]"))
    case .object(let members):
      bytes.append(UInt8(ascii: "{"))
      for (index, member) in members.enumerated() {
        if index > 0 { bytes.append(UInt8(ascii: ",")) }
        Self.write(member.key, to: &bytes)
        bytes.append(UInt8(ascii: ":"))
        member.value.write(to: &bytes)
      }
      bytes.append(UInt8(ascii: "}"))
    }
  }

  private static func write(_ text: String, to bytes: inout [UInt8]) {
    bytes.append(UInt8(ascii: "\""))
    if text.containsByte(where: { escape(of: $0) != nil }) {
      for byte in text.utf8 { bytes += escape(of: byte).map { Array($0.utf8) } ?? [byte] }
    } else {
      bytes += text.utf8
    }
    bytes.append(UInt8(ascii: "\""))
  }

  @inline(__always)
  private static func escape(of byte: UInt8) -> String? {
    switch byte {
    case UInt8(ascii: "\""): "\\\""
    case UInt8(ascii: "\\"): "\\\\"
    case UInt8(ascii: "\n"): "\\n"
    case ..<0x10: "\\u000\(String(byte, radix: 16))"
    case ..<0x20, 0x7F: "\\u00\(String(byte, radix: 16))"
    default: nil
    }
  }
}

extension JSON: ExpressibleByDictionaryLiteral {
  package init(dictionaryLiteral members: (String, JSON)...) {
    self = .object(members)
  }
}
