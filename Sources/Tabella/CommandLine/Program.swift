import Latin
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
  ///
  /// - Parameter keepUntilExit: Is offered large values, which a caller about to exit need not free.
  func run(
    _ words: [String], on console: any Console, clock: Clock = .system,
    keepUntilExit: @escaping (any Sendable) -> Void = { _ in }
  ) -> Int32 {
    let words = words.first == "help" ? words.dropFirst() + ["--help"] : words
    let (command, options, rest) = command(in: words)
    do {
      try checkForMisspeltCommand(rest.first, after: command.syntax)
      let call = Call(
        arguments: try Arguments(options + rest, for: command.syntax), console: console,
        program: self, clock: clock, keepUntilExit: keepUntilExit)
      try run(command, call)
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

  /// The command that the first words name, the options that stand among them, and what follows.
  private func command(in words: [String]) -> (any Command.Type, options: [String], rest: [String])
  {
    var (command, options, rest) = (commands[0], [String](), words[...])
    while let word = rest.first {
      let syntax = command.syntax
      if let longer = commands.first(where: { $0.syntax.words == syntax.words + [word] }) {
        command = longer
        rest.removeFirst()
      } else if let option = syntax.option(in: word) {
        let length = option.value == nil || word.contains("=") ? 1 : 2
        options += rest.prefix(length)
        rest = rest.dropFirst(length)
      } else {
        break
      }
    }
    return (command, options, Array(rest))
  }

  private func checkForMisspeltCommand(_ word: String?, after syntax: Syntax) throws {
    let names = subcommands(of: syntax).compactMap(\.words.last)
    guard let word, !word.hasPrefix("-"), !names.isEmpty else { return }
    throw UsageError(
      "There is no command “\((syntax.words + [word]).joined(separator: " "))”.",
      suggestion: EditDistance.suggestion(for: word, among: names))
  }

  private func run(_ command: any Command.Type, _ call: Call) throws {
    if call.arguments.has(.help) { return try call.console.print(help(for: command.syntax)) }
    defer { call.finish() }
    try command.run(call)
  }
}
