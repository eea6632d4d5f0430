/// The numbered fields of a protocol buffer, as far as they can be read.
struct ProtobufMessage {
  private var integers: [UInt64: UInt64] = [:]
  private var payloads: [UInt64: ArraySlice<UInt8>] = [:]

  init(_ bytes: [UInt8]) {
    var rest = bytes[...]
    while let key = Self.takeInteger(from: &rest) {
      let (field, wireType) = (key >> 3, key & 7)
      switch wireType {
      case 0: integers[field] = Self.takeInteger(from: &rest)
      case 1: rest = rest.dropFirst(8)
      case 2:
        let length = Int(clamping: Self.takeInteger(from: &rest) ?? 0)
        payloads[field] = rest.prefix(length)
        rest = rest.dropFirst(length)
      case 5:
        integers[field] = rest.prefix(4).reversed().reduce(0) { $0 << 8 | UInt64($1) }
        rest = rest.dropFirst(4)
      default: return
      }
    }
  }

  func integer(_ field: UInt64) -> UInt64 {
    integers[field] ?? 0
  }

  func float(_ field: UInt64) -> Double? {
    integers[field].map { Double(Float(bitPattern: UInt32(truncatingIfNeeded: $0))) }
  }

  /// Whether a text or a packed list is there, and not empty.
  func has(_ field: UInt64) -> Bool {
    payloads[field]?.isEmpty == false
  }

  func string(_ field: UInt64) -> String {
    String(decoding: payloads[field] ?? [], as: UTF8.self)
  }

  private static func takeInteger(from bytes: inout ArraySlice<UInt8>) -> UInt64? {
    var value: UInt64 = 0
    for shift in stride(from: 0, to: 64, by: 7) {
      guard let byte = bytes.popFirst() else { break }
      value |= UInt64(byte & 0x7F) << shift
      if byte < 0x80 { return value }
    }
    return nil
  }
}
