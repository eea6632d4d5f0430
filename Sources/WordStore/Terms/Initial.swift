/// A letter of the vocabulary's index, with the folded texts that stand under it.
package struct Initial: Hashable, Sendable {
  /// `A` to `Z`, where J stands under I and V under U; `#` and `…` hold what sorts around them.
  package let title: String
  let lowerBound: String
  let upperBound: String

  static let end = "\u{10FFFF}"

  static let all: [Initial] = {
    let letters = "abcdefghiklmnopqrstuwxyz".map(String.init)
    let titles = ["#"] + letters.map { $0.uppercased() } + ["…"]
    let bounds = [""] + letters + ["{", end]
    return titles.indices.map {
      Initial(title: titles[$0], lowerBound: bounds[$0], upperBound: bounds[$0 + 1])
    }
  }()

  /// The letter that a folded text stands under, which its first byte decides.
  static func of(firstByte byte: UInt8) -> Initial {
    all.last { $0.lowerBound.utf8.first ?? 0 <= byte } ?? all[0]
  }
}
