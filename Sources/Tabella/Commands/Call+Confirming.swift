extension Call {
  /// Asks a question that only a yes passes. Without a terminal there is nobody to ask.
  func confirms(_ question: String) throws -> Bool {
    guard console.isInteractive else { return true }
    try console.print("\(question) [y/N]", terminator: " ")
    return ["y", "yes"].contains(try console.readLine()?.asKeyword)
  }
}
