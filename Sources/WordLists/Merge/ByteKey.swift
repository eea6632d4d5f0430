/// Two texts as a dictionary key, compared byte by byte.
///
/// Stored text is always composed, so the much slower Unicode comparison would add nothing.
struct ByteKey: Hashable {
  private let first: String
  private let second: String

  init(_ first: String, _ second: String = "") {
    self.first = first
    self.second = second
  }

  static func == (a: ByteKey, b: ByteKey) -> Bool {
    a.first.utf8.elementsEqual(b.first.utf8) && a.second.utf8.elementsEqual(b.second.utf8)
  }

  func hash(into hasher: inout Hasher) {
    hasher.combine(fingerprint)
  }

  /// The FNV-1a hash of both texts.
  var fingerprint: UInt64 {
    var hash: UInt64 = 0xCBF2_9CE4_8422_2325
    func add(_ bytes: Span<UInt8>) {
      for index in bytes.indices { hash = (hash ^ UInt64(bytes[index])) &* 0x100_0000_01B3 }
      hash &*= 0x100_0000_01B3
    }
    add(first.utf8.span)
    add(second.utf8.span)
    return hash
  }
}
