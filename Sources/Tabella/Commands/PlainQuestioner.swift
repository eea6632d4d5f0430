import Library
import Study
import Tutor

/// Puts a session's exercises line by line.
struct PlainQuestioner {
  /// A rating, with the key that gives it.
  typealias Choice = (key: String, rating: Rating, name: String)

  let console: any Console
  /// Whether a line may be a `PlainCorrection`.
  var takesCorrections = true

  /// Asks until the session or the input ends.
  func ask(_ session: some Session, progress: () -> String, ratings: () throws -> [Choice]) throws {
    var taught: Set<Term.Key> = []
    var last: MarkedAnswer?
    if console.isInteractive, session.current != nil {
      let overruling = session.answering == .typed ? ", and :overrule turns its mark round" : ""
      console.remark("The line :undo takes back an answer\(overruling). Ctrl-D stops.")
    }
    while let turn = try session.turn() {
      let exercise = turn.exercise
      if turn.isNewWord, taught.insert(exercise.term.key).inserted { try teach(exercise.linked) }
      let hint = exercise.hint.map { " (\($0.onOneLine))" } ?? ""
      try console.print("[\(progress())] \(exercise.prompt.onOneLine)\(hint)")
      do {
        guard try put(turn, of: session, ratings: ratings, last: &last) else { return }
      } catch let correction as PlainCorrection {
        try console.print("  " + correction.apply(to: session, last: &last))
      }
      try console.print()
    }
  }

  /// False at the end of the input.
  private func put(
    _ turn: Turn, of session: some Session, ratings: () throws -> [Choice],
    last: inout MarkedAnswer?
  ) throws -> Bool {
    let exercise = turn.exercise
    switch turn.way {
    case .selfMarked:
      guard try read("\(exercise.request)? [Enter]") != nil else { return false }
      try console.print("  \(exercise.answer.onOneLine)")
      if let source = exercise.source { try console.print("  (\(source))") }
      try printNote(of: exercise.term)
      guard let rating = try readRating(among: ratings()) else { return false }
      try session.answer(rating)
      last = nil
    case .typed:
      guard let typed = try readAnswer(to: exercise) else { return false }
      guard let verdict = try session.submit(typed) else { break }
      if verdict.rating != nil {
        last = MarkedAnswer(exercise: exercise, typed: typed, verdict: verdict)
      }
      try report(verdict, on: exercise)
    case .chosen(let choice):
      guard let option = try readOption(of: choice, for: exercise) else { return false }
      try report(session.pick(option, from: choice), on: exercise)
      last = nil
    }
    return true
  }

  /// It reads no line, so a script's answers stay in step with the cards.
  private func teach(_ linked: LinkedTerm) throws {
    try console.print("New: \(linked.term.latin.onOneLine): \(linked.term.meaning.onOneLine)")
    try printNote(of: linked.term)
    if let example = linked.word?.example {
      try console.print("  \(example.latin) (\(example.english))")
    }
    if let derivatives = linked.word?.derivatives, !derivatives.isEmpty {
      try console.print("  In English: \(derivatives.joined(separator: ", "))")
    }
    try console.print()
  }

  private func readAnswer(to exercise: Exercise) throws -> String? {
    guard let table = exercise.table else { return try read("\(exercise.request)?") }
    var lines: [String] = []
    for line in table.lines {
      guard let typed = try read("\(exercise.request), \(line.request)?") else { return nil }
      lines.append(typed)
    }
    return lines.joined(separator: "\n")
  }

  /// The option picked, or for an empty line none. The outer nil is the end of the input.
  func readOption(of choice: MultipleChoice, for exercise: Exercise) throws -> Int?? {
    for (index, option) in choice.options.enumerated() {
      try console.print("  \(index + 1). \(option.onOneLine)")
    }
    while let line = try read("\(exercise.request)? [1-\(choice.options.count)]") {
      let text = line.filter { !$0.isWhitespace && $0 != "." }
      let option = choice.options.indices.first { String($0 + 1) == text }
      if option != nil || text.isEmpty { return .some(option) }
    }
    return nil
  }

  private func readRating(among choices: [Choice]) throws -> Rating? {
    let ratings = Dictionary(uniqueKeysWithValues: choices.map { ($0.key, $0.rating) })
      .merging(["y": .good, "yes": .good, "n": .again, "no": .again]) { own, _ in own }
    while let line = try read(choices.map { "\($0.key) \($0.name)" }.joined(separator: ", ") + "?")
    {
      if let rating = ratings[line.asKeyword] { return rating }
    }
    return nil
  }

  private func report(_ verdict: Verdict, on exercise: Exercise) throws {
    let heading: String? =
      switch verdict.result {
      case .right: "Right"
      case .nearMiss: "Nearly right"
      case .wrong: "Wrong"
      case .tryAgain: nil
      }
    if let heading {
      let source = exercise.source.map { " (\($0))" } ?? ""
      try console.print("  \(heading): \(exercise.answer.onOneLine)\(source)")
    }
    for remark in verdict.remarks { try console.print("  \(remark)") }
    if heading != nil { try printNote(of: exercise.term) }
  }

  private func printNote(of term: Term) throws {
    if let note = term.note { try console.print("  \(note.onOneLine)") }
  }

  /// On a terminal the user's Enter ends the prompt's line; elsewhere it ends itself.
  private func read(_ prompt: String) throws -> String? {
    try console.print("  \(prompt)", terminator: console.isInteractive ? " " : "\n")
    let line = try console.readLine()
    if line == nil, console.isInteractive { try console.print() }
    if takesCorrections, let line, let correction = PlainCorrection(rawValue: line.asKeyword) {
      throw correction
    }
    return line
  }
}
