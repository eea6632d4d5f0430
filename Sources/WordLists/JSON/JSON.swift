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
  /// An array whose elements are in writing already, in pieces of one or more.
  case writtenArray(pieces: [[UInt8]])

  package typealias Member = (key: String, value: JSON)

  /// The string, or `null`.
  package init(_ text: String?) {
    self = text.map(JSON.string) ?? .null
  }

  package init(_ texts: [String]) {
    self = .array(texts.map(JSON.string))
  }

  /// A long array, whose elements are made and written on all cores.
  package init<Elements: RandomAccessCollection & Sendable>(
    writing elements: Elements, as value: @Sendable (Elements.Element) -> JSON
  ) where Elements.Index == Int {
    let starts = Array(stride(from: 0, to: elements.count, by: Self.elementsInPiece))
    self = .writtenArray(
      pieces: starts.parallelMap { start in
        var bytes: [UInt8] = []
        for element in elements.dropFirst(start).prefix(Self.elementsInPiece) {
          if !bytes.isEmpty { bytes.append(UInt8(ascii: ",")) }
          value(element).write(to: &bytes)
        }
        return bytes
      })
  }

  /// Small enough pieces to share evenly among the cores.
  private static let elementsInPiece = 200

  /// The value on one line.
  package var text: String {
    var bytes: [UInt8] = []
    write(to: &bytes)
    return String(decoding: bytes, as: UTF8.self)
  }

  /// Passes on the bytes of `text` in pieces, so that a long value is never held whole a second time.
  package func write(to output: ([UInt8]) throws -> Void) rethrows {
    var bytes: [UInt8] = []
    try write(to: &bytes) { bytes, piece in
      try output(bytes)
      try output(piece)
      bytes.removeAll()
    }
    try output(bytes)
  }

  func write(to bytes: inout [UInt8]) { write(to: &bytes) { $0 += $1 } }

  private func write(to bytes: inout [UInt8], adding add: (inout [UInt8], [UInt8]) throws -> Void)
    rethrows
  {
    switch self {
    case .null: bytes += "null".utf8
    case .bool(let value): bytes += String(value).utf8
    case .integer(let value): bytes += String(value).utf8
    case .number(let value): bytes += (value.isFinite ? String(value) : "null").utf8
    case .string(let text): Self.write(text, to: &bytes)
    case .writtenArray(let pieces):
      bytes.append(UInt8(ascii: "["))
      for (index, piece) in pieces.enumerated() {
        if index > 0 { bytes.append(UInt8(ascii: ",")) }
        try add(&bytes, piece)
      }
      bytes.append(UInt8(ascii: "]"))
    case .array(let elements):
      bytes.append(UInt8(ascii: "["))
      for (index, element) in elements.enumerated() {
        if index > 0 { bytes.append(UInt8(ascii: ",")) }
        try element.write(to: &bytes, adding: add)
      }
      bytes.append(UInt8(ascii: "]"))
    case .object(let members):
      bytes.append(UInt8(ascii: "{"))
      for (index, member) in members.enumerated() {
        if index > 0 { bytes.append(UInt8(ascii: ",")) }
        Self.write(member.key, to: &bytes)
        bytes.append(UInt8(ascii: ":"))
        try member.value.write(to: &bytes, adding: add)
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
