extension Double {
  /// A share from 0 to 1, as "87%".
  package var percentage: String { "\(Int((self * 100).rounded()))%" }
}
