/// `tabella`: the cards, where the user left off.
enum CardsCommand: Command {
  private static let version = Option(name: "version", help: "Show the version")

  static let syntax = Syntax(
    name: "", summary: "Turn the cards, from where you left off",
    details: "Without a command, Tabella opens its full screen, where ? lists the keys.",
    options: [.deck, version])

  static func run(_ call: Call) throws {
    if call.arguments.has(version) {
      return try call.console.print("\(call.program.name) \(call.program.version)")
    }
    guard call.console.isInteractive else {
      throw Failure("The cards need a terminal. To study without one, run `tabella drill --plain`.")
    }
    let library = try call.openLibraryForChanges()
    if let name = call.arguments[.deck] { try library.makeCurrent(library.deck(named: name)) }
    try Screens.run(library: library, start: .cards)
  }
}
