import Library
import Study
import Tutor

/// `tabella placement`: the placement quiz, line by line.
enum PlacementCommand: Command {
  static let syntax = Syntax(
    name: "placement", summary: "Find out in two minutes which words you know already",
    details: """
      Answer each word with the number of its meaning, or with an empty line if you do not know \
      it. At the end it offers to mark the words that you know, which are then not taught as new.
      """,
    options: [.seed])

  static func run(_ call: Call) throws {
    let console = call.console
    let seed = try call.arguments.number(.seed) ?? .random(in: .min ... .max)
    let quiz = try PlacementQuiz(in: call.openLibraryForChanges(), seed: seed)
    let questioner = PlainQuestioner(console: console, takesCorrections: false)
    while let (exercise, choice) = quiz.current {
      try console.print("[\(quiz.progress)] \(exercise.prompt.onOneLine)")
      guard let pick = try questioner.readOption(of: choice, for: exercise) else {
        return try console.print("Stopped. Nothing was marked.")
      }
      try quiz.answer(pick)
    }
    let count = try quiz.knownTerms().count
    guard count > 0 else { return try console.print("Best to start at the beginning.") }
    try console.print("You know about the first \(count) words of “\(quiz.deck.name)”.")
    guard try call.confirms("Mark them as known?") else { return }
    try quiz.accept()
    console.remark("Marked them as known. `tabella undo` takes that back.")
  }
}
