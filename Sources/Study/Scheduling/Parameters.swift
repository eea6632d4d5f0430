import Glibc

/// The 21 numbers of FSRS-6, which say how a learner's memory grows and fades.
package struct Parameters: Equatable, Sendable {
  /// What suits most learners.
  package static let standard = Parameters(clamping: [
    0.212, 1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194, 0.001, 1.8722, 0.1666, 0.796, 1.4835,
    0.0614, 0.2629, 1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542,
  ])

  /// What FSRS allows for each.
  static let bounds: [ClosedRange<Double>] = [
    0.001...100, 0.001...100, 0.001...100, 0.001...100, 1...10, 0.001...4, 0.001...4, 0.001...0.75,
    0...4.5, 0...0.8, 0.001...3.5, 0.001...5, 0.001...0.25, 0.001...0.9, 0...4, 0...1, 1...6, 0...2,
    0...2, 0.01...0.8, 0.1...0.8,
  ]

  package let values: [Double]
  /// Makes the chance of recall 90% when as many days have passed as the stability says.
  let curveFactor: Double

  init(clamping values: [Double]) {
    self.values = zip(values, Self.bounds).map { $0.clamped(to: $1) }
    curveFactor = pow(0.9, -1 / self.values[20]) - 1
  }

  /// How steeply the chance of recall falls.
  package var decay: Double { values[20] }

  subscript(index: Int) -> Double { values[index] }
}

extension Parameters: LosslessStringConvertible {
  /// Reads numbers parted by commas, as Anki shows them; nil if one is missing or out of bounds.
  package init?(_ text: String) {
    let numbers = text.split { $0 == "," || $0 == " " }.map { Double($0) ?? .nan }
    guard numbers.count == Self.bounds.count, zip(Self.bounds, numbers).allSatisfy(~=) else {
      return nil
    }
    self.init(clamping: numbers)
  }

  package var description: String { values.map(\.description).joined(separator: ", ") }
}

extension Double {
  func clamped(to range: ClosedRange<Double>) -> Double {
    Swift.min(Swift.max(self, range.lowerBound), range.upperBound)
  }
}
