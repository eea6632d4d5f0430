/// The three steps in which a sample is said to show a trait. Lists are too various for finer ones.
enum Share {
  /// More than chance or a few slips would give.
  static let some = 0.25
  static let most = 0.5
  /// The rule, with room for the exceptions that every real list has.
  static let nearlyAll = 0.8
}

extension Collection {
  /// The share of elements that pass a test; 0 if there are none.
  func share(where test: (Element) -> Bool) -> Double {
    Double(count(where: test)) / Double(Swift.max(1, count))
  }
}

extension Array {
  /// Elements from all over the array: few enough to look up each, and enough to tell the steps
  /// of `Share` apart.
  var sample: [Element] {
    let size = 40
    return count <= size ? self : (0..<size).map { self[$0 * (count - 1) / (size - 1)] }
  }
}
