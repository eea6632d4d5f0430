/// `tabella generate`: the files that are installed beside the program.
enum GenerateCommand: Command {
  private enum Product: String, CaseIterable {
    case man, bash, zsh
  }

  static let syntax = Syntax(
    name: "generate", summary: "Print the man page, or the completions for bash or zsh",
    details: "WHAT is man, bash or zsh.",
    operands: [Operand(name: "WHAT", values: .cases(Product.allCases))])

  static func run(_ call: Call) throws {
    let text =
      switch try Arguments.choose(call.arguments.operands[0], among: Product.allCases, for: "WHAT")
      {
      case .man: call.program.manPage
      case .bash: call.program.bashCompletion
      case .zsh: call.program.zshCompletion
      }
    try call.console.print(text)
  }
}
