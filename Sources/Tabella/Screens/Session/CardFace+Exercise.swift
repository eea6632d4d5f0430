import ControllerKit
import Latin
import Study
import Tutor

extension CardFace {
  /// A question on the front, with any remarks on an earlier try, and its answer on the back.
  init(_ exercise: Exercise, remarks: [String] = []) {
    self.init(exercise, answer: StyledText(exercise.answer, style: .strong), remarks: [])
    front += Self.paragraphs(of: remarks)
  }

  /// A question on the front, and on the back its answer as given here, with remarks on it.
  init(_ exercise: Exercise, answer: StyledText, remarks: [String]) {
    // The hint of a Latin prompt is the rest of its entry, or else what the caption already says.
    let hint = exercise.hint == exercise.entry.partOfSpeech?.rawValue ? nil : exercise.hint
    let isAboutMeaning = exercise.question == .meaning || exercise.question == .latin
    var front = [StyledText(exercise.prompt, style: .headword)]
    if let hint { front.append(StyledText(hint)) }
    if !isAboutMeaning { front.append(StyledText("\(exercise.request)?", style: .note)) }
    let grammar = exercise.entry.grammar
    self.init(
      front: front, back: [answer] + Self.paragraphs(of: remarks) + Self.note(of: exercise.term),
      // The declension or conjugation would give away the parts, and help with the Latin.
      caption: exercise.question == .meaning ? grammar : Array(grammar.prefix(1)),
      status: isAboutMeaning ? "\(exercise.request)?" : "")
  }

  private static func paragraphs(of remarks: [String]) -> [StyledText] {
    remarks.isEmpty ? [] : [""] + remarks.map { StyledText($0) }
  }
}

extension Exercise {
  /// What the empty field for a typed answer says.
  var placeholder: String {
    isAnsweredInLatin ? "\(question == .forms ? "the form" : request) (a_ types ā)" : request
  }
}
