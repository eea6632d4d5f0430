/// Permanent ids for new terms.
///
/// They count up from a random start, which in base 36 is twelve digits from `d` on. So they sort
/// after the bundled deck's, and an import only appends to their index.
struct FreshIDs {
  private var digits = Array(
    String(UInt64.random(in: 1_800_000_000_000_000_000..<4_700_000_000_000_000_000), radix: 36).utf8
  )

  mutating func next() -> String {
    var place = digits.count - 1
    while digits[place] == UInt8(ascii: "z") {
      digits[place] = UInt8(ascii: "0")
      place -= 1
    }
    digits[place] = digits[place] == UInt8(ascii: "9") ? UInt8(ascii: "a") : digits[place] + 1
    return String(decoding: digits, as: UTF8.self)
  }
}
