extension Program {
  /// The manual page, in roff.
  var manPage: String {
    let head = [
      ".TH \(name.uppercased()) 1 \"\" \"\(name) \(version)\" \"User Commands\"",
      ".SH NAME", "\(name) \\- \(summary)",
      ".SH SYNOPSIS", ".B \(name)", "[\\fICOMMAND\\fR] [\\fIARGUMENTS\\fR]",
      ".SH COMMANDS",
    ]
    let tail =
      [".SH OPTIONS OF EVERY COMMAND"] + [Option.db, .help].flatMap(Self.entry)
      + [".SH ENVIRONMENT"]
      + Self.entry("TABELLA_DB", "The store to use when --db is not given")
      + Self.entry("NO_COLOR", "Turns colours off")
      + Self.entry(
        "ESCDELAY", "How many milliseconds Esc waits to see whether it begins another key")
      + [".SH FILES"]
      + Self.entry(
        "$XDG_DATA_HOME/\(name)/words.sqlite", "The usual store, by default in ~/.local/share")
      + Self.entry("STORE.backups/", "The rolling backups of a store")
      + [".SH EXIT STATUS", "0 for success, 1 for a failure, 2 for a wrong call."]
    return (head + commands.flatMap { section(for: $0.syntax) } + tail).joined(separator: "\n")
  }

  private func section(for syntax: Syntax) -> [String] {
    [".SS \"\(Self.escaped(usage(of: syntax)))\"", Self.escaped(syntax.summary + ".")]
      + syntax.details.split(separator: "\n").flatMap { [".PP", Self.escaped(String($0))] }
      + syntax.options.flatMap(Self.entry)
  }

  private static func entry(for option: Option) -> [String] {
    entry(option.usage, option.help)
  }

  private static func entry(_ name: String, _ help: String) -> [String] {
    [".TP", "\\fB\(escaped(name))\\fR", escaped(help + ".")]
  }

  private static func escaped(_ text: String) -> String {
    let line = text.split(whereSeparator: \.isWhitespace).joined(separator: " ")
    return "\\&" + line.unicodeScalars.map(escaped).joined()
  }

  private static func escaped(_ scalar: Unicode.Scalar) -> String {
    switch scalar {
    case "\\": return "\\e"
    case "-": return "\\-"
    case _ where scalar.isASCII: return String(scalar)
    default:
      let code = String(scalar.value, radix: 16, uppercase: true)
      return "\\[u\(String(repeating: "0", count: max(0, 4 - code.count)))\(code)]"
    }
  }
}
