/// A wrong call, which ends the program with status 2.
struct UsageError: Error, CustomStringConvertible {
  let description: String

  init(_ sentence: String, suggestion: String? = nil) {
    description = sentence + (suggestion.map { " Did you mean \($0)?" } ?? "")
  }
}

/// A command's own reason for ending with status 1.
struct Failure: Error, CustomStringConvertible {
  let description: String

  init(_ sentence: String) {
    description = sentence
  }
}
