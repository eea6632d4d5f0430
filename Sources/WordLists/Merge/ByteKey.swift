import Latin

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

  var fingerprint: UInt64 {
    var hash = Fingerprint()
    hash.add(first.utf8.span)
    hash.add(second.utf8.span)
    return hash.value
  }
}
