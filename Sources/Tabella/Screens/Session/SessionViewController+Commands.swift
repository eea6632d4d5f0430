import ControllerKit
import Library
import Study
import Tutor

/// The keys of a session, which differ from stage to stage.
extension SessionViewController {
  var sessionCommands: [KeyCommand] {
    let quit = KeyCommand("q", title: "quit", help: "Quit, and go on next time", priority: .low) {
      self.window?.application?.terminate()
    }
    return stageCommands + undoCommands + wordCommands + [quit]
  }

  private var stageCommands: [KeyCommand] {
    switch stage {
    case .teaching(let turn):
      return [
        KeyCommand(.space, .enter, title: "ask me", help: "Go on to the question", priority: .high)
        {
          try self.finishTeaching(turn.exercise.term)
        }
      ]
    case .asking(let turn):
      return commands(toAnswer: turn)
    case .revealed:
      return ratingBar.keyCommands
    case .marked(let answer):
      let goOn = KeyCommand(.enter, .space, title: "go on", priority: .required) {
        try self.showCurrent(sliding: .forward)
      }
      let overrule = KeyCommand(
        "o", title: "overrule", help: "Overrule the verdict", priority: .required
      ) {
        try self.overrule(answer)
      }
      return optionList.options.isEmpty ? [goOn, overrule] : [goOn]
    case .finished:
      return summaryCommands
    }
  }

  private func commands(toAnswer turn: Turn) -> [KeyCommand] {
    switch turn.way {
    case .selfMarked:
      return [
        KeyCommand(.space, .enter, title: "show the answer", priority: .required, action: reveal)
      ]
    case .chosen:
      return optionList.keyCommands
    case .typed:
      let isLastLine = typedLines.count + 1 >= turn.exercise.table?.lines.count ?? 1
      let answer = KeyCommand(.enter, title: isLastLine ? "answer" : "plural", priority: .high) {
        if isLastLine { try self.submit(turn.exercise) } else { self.enterLine(of: turn.exercise) }
      }
      return [answer] + (card?.scrollCommands ?? [])
    }
  }

  private var undoCommands: [KeyCommand] {
    guard study.canUndo || !typedLines.isEmpty else { return [] }
    // While `u` is text, nobody would guess the key that takes its place.
    return [
      KeyCommand(
        "u", .control("b"), title: "undo", help: "Undo the last answer",
        priority: answerField.isHidden ? .normal : .high, action: undo)
    ]
  }

  private var wordCommands: [KeyCommand] {
    guard let term = card?.term, let (exercise, isAnswered) = shown else { return [] }
    let library = study.library
    let forms = KeyCommand("f", title: "forms", help: "Show the word's forms", priority: .low) {
      try self.presentForms(of: term.wording, in: library)
    }
    return [
      isAnswered && exercise.entry.isInflected ? forms : nil,
      exercise.speech(isAnswered: isAnswered).map { latin in sayCommand(for: latin, in: library) },
      isAnswered ? historyCommand(for: term, in: library, didChange: termDidChange) : nil,
      KeyCommand("e", title: "edit", help: "Edit this word", priority: .low) {
        self.present(TermEditorController(editing: term, library: library, delegate: self))
      },
      KeyCommand("x", title: "suspend", help: "Suspend this word", priority: .low, action: suspend),
    ].compactMap(\.self)
  }

  /// The exercise on the card, and whether nothing of it is left to give away.
  var shown: (exercise: Exercise, isAnswered: Bool)? {
    switch stage {
    case .asking(let turn): (turn.exercise, false)
    case .teaching(let turn): (turn.exercise, true)
    case .revealed(let exercise): (exercise, true)
    case .marked(let answer): (answer.exercise, true)
    case .finished: nil
    }
  }
}
