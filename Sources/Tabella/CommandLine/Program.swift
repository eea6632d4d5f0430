import Library
import Study

/// A set of commands under one name.
struct Program {
  let name: String
  let version: String
  let summary: String
  /// The first is the default, which has no name.
  let commands: [any Command.Type]

  /// Runs the command that the words name, and returns the exit status.
  func run(_ words: [String], on console: any Console, clock: Clock = .system) -> Int32 {
    let words = words.first == "help" ? words.dropFirst() + ["--help"] : words
    let (command, rest) = command(in: words)
    do {
      try run(command, with: rest, on: console, clock: clock)
      try console.flush()
      return 0
    } catch let error as UsageError {
      console.remark("\(name): \(error)\nSee `\(title(of: command.syntax)) --help`.")
      return 2
    } catch {
      console.remark("\(name): \(error)")
      return 1
    }
  }

  /// The words that call a command, such as `tabella decks rename`.
  func title(of syntax: Syntax) -> String {
    ([name] + syntax.words).joined(separator: " ")
  }

  /// The commands whose names are one word longer.
  func subcommands(of syntax: Syntax) -> [Syntax] {
    commands.map { $0.syntax }.filter { !$0.name.isEmpty && $0.words.dropLast() == syntax.words }
  }

  /// The command with the longest name that starts the words. `--db PATH` may stand before it.
  private func command(in words: [String]) -> (any Command.Type, rest: [String]) {
    let leading = words.first == "--db" ? 2 : words.first?.hasPrefix("--db=") == true ? 1 : 0
    let named = words.dropFirst(leading)
    let command =
      commands.filter { named.starts(with: $0.syntax.words) }
      .max { $0.syntax.words.count < $1.syntax.words.count } ?? commands[0]
    return (command, Array(words.prefix(leading)) + named.dropFirst(command.syntax.words.count))
  }

  private func run(
    _ command: any Command.Type, with words: [String], on console: any Console, clock: Clock
  ) throws {
    let syntax = command.syntax
    let subcommands = subcommands(of: syntax).compactMap(\.words.last)
    if let word = words.first, !word.hasPrefix("-"), !subcommands.isEmpty {
      throw UsageError(
        "There is no command “\((syntax.words + [word]).joined(separator: " "))”.",
        suggestion: EditDistance.suggestion(for: word, among: subcommands))
    }
    let arguments = try Arguments(words, for: syntax)
    if arguments.has(.help) { return try console.print(help(for: syntax)) }
    let call = Call(arguments: arguments, console: console, program: self, clock: clock)
    defer { call.finish() }
    try command.run(call)
  }
}
