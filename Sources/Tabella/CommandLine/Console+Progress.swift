extension Console {
  /// Shows a percentage on a terminal while the work runs, unless it is done in one step.
  func withProgress<Result>(
    _ activity: String, _ work: (_ report: (Double) -> Void) throws -> Result
  ) rethrows -> Result {
    var shown = ""
    defer {
      if !shown.isEmpty { writeError(Array("\r\("".padded(to: shown.count))\r".utf8)) }
    }
    return try work { share in
      guard errorWidth != nil, share < 1 else { return }
      shown = "\(activity)… \(share.percentage)"
      writeError(Array("\r\(shown)".utf8))
    }
  }
}
