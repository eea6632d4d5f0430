extension Int {
  /// The number with a noun that agrees: "1 word", "2 words".
  package func of(_ noun: String) -> String {
    "\(self) \(noun)\(self == 1 ? "" : "s")"
  }
}
