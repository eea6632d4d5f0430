/// Makes the British and the American spelling of a word the same.
enum EnglishSpelling {
  /// Each rule holds from a length of word, below which it would join *four* with *for*.
  private static let endings: [(british: String, american: String, shortestWord: Int)] = [
    ("our", "or", 5), ("ourable", "orable", 8), ("ouring", "oring", 8), ("oured", "ored", 7),
    ("ourhood", "orhood", 9), ("veller", "veler", 8),
    ("practise", "practice", 8),
    ("ise", "ize", 7), ("tre", "ter", 6), ("fence", "fense", 7), ("dgement", "dgment", 9),
    ("plough", "plow", 6), ("grey", "gray", 4),
  ]

  private static let directions = Set(
    words: """
      towards backwards forwards afterwards upwards downwards inwards outwards onwards homewards \
      northwards southwards eastwards westwards
      """)

  static func american(_ word: String) -> String {
    if directions.contains(word) { return String(word.dropLast()) }
    if word == "round" { return "around" }
    return respelt(word) ?? (word.hasSuffix("s") ? respelt(word.dropLast()).map { $0 + "s" } : nil)
      ?? word
  }

  private static func respelt(_ word: some StringProtocol) -> String? {
    endings.first { word.hasSuffix($0.british) && word.count >= $0.shortestWord }
      .map { String(word.dropLast($0.british.count)) + $0.american }
  }
}
