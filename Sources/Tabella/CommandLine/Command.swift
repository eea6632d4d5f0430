/// Something that the program can be asked to do.
protocol Command {
  static var syntax: Syntax { get }

  static func run(_ call: Call) throws
}

/// How a command is written and what it does.
struct Syntax {
  /// The words after the program's name: none for the default command, two for a subcommand.
  let name: String
  /// One line, without a full stop.
  let summary: String
  /// More for the command's own help, with a line break between paragraphs.
  var details = ""
  var operands: [Operand] = []
  var options: [Option] = []

  var words: [String] { name.split(separator: " ").map(String.init) }

  /// The command's own options, and those that every command takes.
  var allOptions: [Option] { options + [.db, .help] }

  /// The option that a word such as `--deck` or `--deck=Core` names.
  func option(in word: String) -> Option? {
    allOptions.first { $0.spellings.contains(String(word.prefix { $0 != "=" })) }
  }
}

/// An argument that is known by its place.
struct Operand {
  let name: String
  var isOptional = false
  var isRepeated = false
  var values = Values.anything

  var usage: String {
    let text = name + (isRepeated ? "..." : "")
    return isOptional ? "[\(text)]" : text
  }
}

/// An argument that is known by its name.
struct Option {
  let name: String
  var short: Character?
  /// The placeholder of its value; nil for a flag.
  var value: String?
  let help: String
  var values = Values.anything
  var isRepeated = false

  var spellings: [String] { (short.map { ["-\($0)"] } ?? []) + ["--\(name)"] }
  var usage: String { spellings.joined(separator: ", ") + (value.map { " \($0)" } ?? "") }
}

/// What a shell can offer for an argument.
enum Values {
  case anything, files, decks
  case oneOf([String])

  static func cases<Case: RawRepresentable<String>>(_ cases: [Case]) -> Values {
    .oneOf(cases.map(\.rawValue))
  }
}
