import ControllerKit
import Library
import Study
import Tutor
import WordStore

/// Giving an answer, and taking it back.
extension SessionViewController {
  func reveal() throws {
    guard case .asking(let turn) = stage, case .selfMarked = turn.way else { return }
    ratingBar.choices = try ratings()
    enter(.revealed(turn.exercise))
  }

  func rate(_ rating: Rating) throws {
    try study.answer(rating)
    try showCurrent(sliding: .forward)
  }

  func pick(_ option: Int) throws {
    guard case .asking(let turn) = stage, case .chosen(let choice) = turn.way else { return }
    let verdict = try study.pick(option, from: choice)
    optionList.outcome = (option, choice.rightOption)
    show(MarkedAnswer(exercise: turn.exercise, typed: choice.options[option], verdict: verdict))
  }

  /// Goes on from a table's singular to its plural.
  func enterLine(of exercise: Exercise) {
    typedLines.append(answerField.text)
    answerField.text = ""
    answerField.placeholder = exercise.placeholder(line: typedLines.count)
  }

  func submit(_ exercise: Exercise) throws {
    let typed = (typedLines + [answerField.text]).joined(separator: "\n")
    guard let verdict = try study.submit(typed) else { return }
    (answerField.text, typedLines) = ("", [])
    guard verdict.result != .tryAgain else {
      card?.face = CardFace(exercise, remarks: verdict.remarks)
      return
    }
    show(MarkedAnswer(exercise: exercise, typed: typed, verdict: verdict))
  }

  func overrule(_ answer: MarkedAnswer) throws {
    let answer = try answer.overruled(in: study)
    show(answer)
    if answer.setsPrecedent { showNotice(.hint("That answer will pass from now on.")) }
  }

  func undo() throws {
    if case .asking(let turn) = stage, let line = typedLines.popLast() {
      answerField.text = line
      answerField.placeholder = turn.exercise.placeholder(line: typedLines.count)
      return showTableSoFar()
    }
    try study.undo()
    guard case .marked = stage else { return try showCurrent(sliding: .reverse) }
    showNotice(nil)
    try showCurrent(sliding: nil)
  }

  func suspend() throws {
    if case .marked = stage { try study.suspendLastAnswered() } else { try study.suspend() }
    let key = study.answering == .typed ? "ctrl-b" : "u"
    showNotice(.hint("The word is suspended. `\(key)` undoes that."))
    try showCurrent(sliding: .forward)
  }

  /// Shows the card afresh after its term was edited, or goes on if it was deleted.
  func termDidChange() throws {
    try study.refresh()
    guard let key = card?.term.key, let term = try study.library.store.term(key) else {
      return try showCurrent(sliding: .forward)
    }
    switch stage {
    case .marked:
      let face = CardFace.studying(study.library.linked(term), showsForms: true)
      show(CardController(term: term, face: face, showsBack: true), at: stage, sliding: nil)
    case .revealed where study.current?.term.key == key:
      try showCurrent(sliding: nil)
      try reveal()
    default:
      try showCurrent(sliding: nil)
    }
  }
}

extension SessionViewController: TermEditorDelegate {
  func termEditor(_ editor: TermEditorController, didSave term: Term.Key) throws {
    try termDidChange()
  }

  func termEditor(_ editor: TermEditorController, didDelete term: Term) throws {
    try termDidChange()
  }
}
