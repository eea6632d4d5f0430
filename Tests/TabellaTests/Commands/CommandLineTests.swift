import FoundationEssentials
import Study
import TestSupport
import Testing

@testable import Tabella

struct CommandLineTests {
  @Test(arguments: [
    ("dril", "There is no command “dril”. Did you mean drill?"),
    ("decks remane", "There is no command “decks remane”. Did you mean rename?"),
    ("list --dekc", "There is no option --dekc. Did you mean --deck?"),
    ("list -json", "There is no option -json. Did you mean --json?"),
    ("list --deck", "--deck needs a value: --deck D."),
    ("drill --deck --plain", "--deck needs a value: --deck D."),
    ("--deck Core dril", "There is no command “dril”. Did you mean drill?"),
    ("backup -", "A backup goes to a file. Name one, such as latin.sqlite."),
    (
      "plan --by soon",
      "“soon” is not a day. Write one such as friday, next friday, feb 5 or 2027-01-08."
    ),
    (
      "config day-starts -1",
      "“-1” is not a value for day-starts, which takes a whole hour from 0 to 23."
    ),
    ("list --json=1", "--json takes no value."),
    ("list --tag a --tag b", "--tag is given twice."),
    ("list a b", "“b” is one argument too many."),
    ("decks rename T", "NEW is missing."),
    ("drill --count 0", "--count takes a whole number from 1 up, not “0”."),
    ("export --format html --ask forms", "--ask is one of meaning, latin, parts, not “forms”."),
    ("plan --lesson 1", "A new plan needs its day, such as --by friday."),
    (
      "config retention 2",
      "“2” is not a value for retention, which takes a number from 0.7 to 0.99."
    ),
  ])
  func `a wrong call is explained and has status 2`(call: String, message: String) throws {
    let outcome = try TestProgram().run(call.split(separator: " ").map(String.init))
    #expect(outcome.status == 2)
    #expect(outcome.output.isEmpty)
    #expect(outcome.errors.hasPrefix("tabella: \(message)\nSee `tabella"))
  }

  @Test func `help, the man page, completions and the manual name every option`() throws {
    let program = try TestProgram()
    let manual = try String(contentsOfFile: Project.path("docs/commands.md"), encoding: .utf8)
    let man = program.run("generate", "man").output.filter { $0 != "\\" }
    let pages = [
      man, manual, program.run("generate", "bash").output, program.run("generate", "zsh").output,
    ]
    for syntax in Program.tabella.commands.map({ $0.syntax }) {
      let help = program.run(syntax.words + ["--help"])
      #expect(help.status == 0)
      #expect(help.output.split(separator: "\n").allSatisfy { $0.count < 80 })
      for word in syntax.words + syntax.allOptions.map({ "--\($0.name)" }) {
        #expect((pages + [help.output]).allSatisfy { $0.contains(word) }, "\(word)")
      }
    }
    #expect(!FileManager.default.fileExists(atPath: program.storePath))
  }

  @Test func `the store is named by --db, then TABELLA_DB, then the data folder`() throws {
    let program = try TestProgram()
    let folder = program.folder
    let unset = ["TABELLA_DB": "", "HOME": folder.path]
    program.run("--db", folder.path("a.db"), "decks")
    // A relative data folder counts for nothing.
    program.run("decks", variables: unset.merging(["XDG_DATA_HOME": "relative"]) { $1 })
    program.run("decks", variables: unset.merging(["XDG_DATA_HOME": folder.path("x")]) { $1 })
    let paths = [
      "a.db", ".local/share/tabella/words.sqlite", "x/tabella/words.sqlite", "words.sqlite",
    ]
    #expect(
      paths.map { FileManager.default.fileExists(atPath: folder.path($0)) } == [
        true, true, true, false,
      ])
  }

  @Test func `without a terminal the cards point to plain mode`() throws {
    let outcome = try TestProgram().run()
    #expect(outcome.status == 1)
    #expect(outcome.errors.contains("drill --plain"))
  }

  @Test func `control characters never reach the output`() throws {
    let outcome = try TestProgram().run("list", "--deck", "\u{1B}[2J\u{9B}x")
    #expect(outcome.errors == "tabella: There is no deck “[2Jx”. The decks are: Core.\n")
  }

  @Test func `each command is declared once`() {
    let names = Program.tabella.commands.map { $0.syntax.name }
    #expect(Set(names).count == names.count)
  }

  @Test func `options may stand before and among the words of a command`() throws {
    let program = try TestProgram()
    #expect(program.run("decks", "--db", program.storePath, "rename", "Core", "C").status == 0)
    #expect(program.run("--deck=C", "plan", "--by", "today").output.contains("4 January, today"))
  }

  @Test func `check says when it found no store`() throws {
    let program = try TestProgram()
    #expect(program.run("check").errors.hasPrefix("There was no store at \(program.storePath),"))
    #expect(program.run("check").errors.isEmpty)
  }
}
