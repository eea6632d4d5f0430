import Library

/// `tabella config`: reading and changing settings.
enum ConfigCommand: Command {
  static let syntax = Syntax(
    name: "config", summary: "Show the settings, or change one",
    details: Settings.Key.allCases.map { "\($0.rawValue): \($0.summary) (\($0.allowed))." }
      .joined(separator: "\n"),
    operands: [
      Operand(name: "KEY", isOptional: true, values: .cases(Settings.Key.allCases)),
      Operand(name: "VALUE", isOptional: true),
    ])

  static func run(_ call: Call) throws {
    let operands = call.arguments.operands
    let key = try operands.first.map {
      try Arguments.choose($0, among: Settings.Key.allCases, for: "KEY")
    }
    let library = try call.openLibrary()
    guard let key else {
      let width = Settings.Key.allCases.map(\.rawValue.count).max() ?? 0
      for key in Settings.Key.allCases {
        try call.console.print(key.rawValue.padded(to: width + 2) + library.settings[key])
      }
      return
    }
    guard operands.count == 2 else { return try call.console.print(library.settings[key]) }
    do {
      try library.change(key, to: operands[1])
    } catch let error as Settings.InvalidValue {
      throw UsageError(error.description)
    }
  }
}
