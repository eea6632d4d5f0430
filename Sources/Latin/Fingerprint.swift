/// A hash that stays the same from run to run and from release to release: 64-bit FNV-1a.
package struct Fingerprint: Hashable, Sendable, CustomStringConvertible {
  package private(set) var value: UInt64 = 0xCBF2_9CE4_8422_2325

  package init() {}

  /// Adds the bytes and then a zero, so that two texts never hash as their concatenation does.
  package mutating func add(_ bytes: Span<UInt8>) {
    let prime: UInt64 = 0x100_0000_01B3
    for index in bytes.indices { value = (value ^ UInt64(bytes[index])) &* prime }
    value &*= prime
  }

  package var description: String { String(value, radix: 16) }
}
