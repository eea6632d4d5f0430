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
    case .translate: "Put a form of a verb into English."
    case .table: "Fill in a declension, or a tense."
    case .sentence: "Give the word that is missing from a sentence."
    }
  }

  /// The question at a glance, where there is no room for a sentence.
  var sample: String {
    switch self {
    case .meaning: "rēx → king"
    case .latin: "king → rēx"
    case .parts: "rēx → rēgis"
    case .forms: "rēgī → dat."
    case .translate: "dō → I give"
    case .table: "rēx, rēgis…"
    case .sentence: "____ regit."
    }
  }

  /// Whether it keeps to the forms that have been met.
  var asksForms: Bool { [.forms, .translate, .table].contains(self) }
}

extension Answering {
  var title: String {
    switch self {
    case .selfMarked: "self-marked"
    case .typed: "typed"
    case .chosen: "chosen"
    }
  }
}
