extension UInt8 {
  static var tab: UInt8 { 0x09 }
  static var lineFeed: UInt8 { 0x0A }
  static var carriageReturn: UInt8 { 0x0D }
  static var space: UInt8 { 0x20 }
  static var quote: UInt8 { 0x22 }
  static var period: UInt8 { 0x2E }

  var isLineBreak: Bool { self == .lineFeed || self == .carriageReturn }
  var isCapital: Bool { (UInt8(ascii: "A")...UInt8(ascii: "Z")).contains(self) }
  var isDigit: Bool { 0x30 <= self && self <= 0x39 }

  /// An ASCII letter, or a byte of any character beyond ASCII.
  var isLetter: Bool { (0x61 <= self | 0x20 && self | 0x20 <= 0x7A) || self >= 0x80 }
}

extension String {
  /// The same as `utf8.contains(where:)`, and several times as fast for a test run on every cell.
  @inline(__always)
  func containsByte(where test: (UInt8) -> Bool) -> Bool {
    let bytes = utf8.span
    for index in bytes.indices where test(bytes[index]) { return true }
    return false
  }
}
