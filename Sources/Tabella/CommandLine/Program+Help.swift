import ControllerKit

extension Program {
  private static let width = 79

  /// The line that shows how a command is called.
  func usage(of syntax: Syntax) -> String {
    ([title(of: syntax)] + syntax.operands.map(\.usage) + ["[OPTIONS]"]).joined(separator: " ")
  }

  func help(for syntax: Syntax) -> String {
    let isDefault = syntax.name.isEmpty
    let others = isDefault ? commands.dropFirst().map { $0.syntax } : subcommands(of: syntax)
    let sections = [
      Self.wrapped(isDefault ? "Tabella: \(summary)." : "\(syntax.summary).", indent: 0),
      "Usage: \(usage(of: syntax))" + (isDefault ? "\n       \(name) COMMAND [ARGUMENTS]" : ""),
      syntax.details.split(separator: "\n").map { Self.wrapped(String($0), indent: 0) }
        .joined(separator: "\n\n"),
      Self.table("Commands", others.map { ($0.name, $0.summary) }),
      Self.table("Options", syntax.allOptions.map { ($0.usage, $0.help) }),
      isDefault ? "`\(name) COMMAND --help` explains a command." : "",
    ]
    return sections.filter { !$0.isEmpty }.joined(separator: "\n\n")
  }

  private static func table(_ heading: String, _ rows: [(String, String)]) -> String {
    guard let column = rows.map({ $0.0.count + 4 }).max() else { return "" }
    let lines = rows.map { "  \($0)".padded(to: column) + wrapped($1, indent: column) }
    return (["\(heading):"] + lines).joined(separator: "\n")
  }

  private static func wrapped(_ text: String, indent: Int) -> String {
    StyledText(text).wrapped(to: width - indent).map(\.string)
      .joined(separator: "\n".padded(to: 1 + indent))
  }
}
