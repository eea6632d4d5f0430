import Study

extension Question {
  /// What is asked for, as a form names it.
  var title: String { self == .latin ? "Latin" : rawValue }

  /// What the question is like, in a sentence.
  var explanation: String {
    switch self {
    case .meaning: "See the Latin, and give its meaning."
    case .latin: "See the meaning, and give the Latin."
    case .parts: "Give the principal parts, or the genitive and gender."
    case .forms: "Give a named form, or name a given one."
    }
  }
}
