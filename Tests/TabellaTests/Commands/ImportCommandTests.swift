import TestSupport
import Testing

@testable import Tabella

struct ImportCommandTests {
  private let program: TestProgram

  init() throws {
    program = try TestProgram()
  }

  @Test func `it says how it read the file, what it skipped and what it did`() throws {
    let path = try program.folder.write("quiz.csv", "Rank;English;Latin\n1;king;rēx\n2;;lēx\n")
    let errors = """
      \(path): UTF-8 text, separated by semicolon.
      Columns: Latin “Latin”; meaning “English”; left out “Rank”.
      Skipped line 3: “lēx” has no meaning.

      """
    #expect(program.run("import", path) == .init(output: "quiz: 1 added.\n", errors: errors))
  }

  @Test func `its JSON has the counts, the skipped rows and the warnings`() throws {
    let path = try program.folder.write("quiz.csv", "rēx,king\nlēx,\n")
    #expect(
      program.run("import", path, "--json").output == """
        {"added":1,"updated":0,"unchanged":0,"skipped":[{"file":"\(path)","line":2,"sheet":null,\
        "reason":"“lēx” has no meaning"}],"warnings":[],"gone":[],"decks":["quiz"],"known":0}

        """)
  }

  @Test func `a dry run shows each change and makes none`() throws {
    program.run("import", try program.folder.write("quiz.csv", "aqua,watr\nrēx,king\n"))
    let path = try program.folder.write("quiz.csv", "aqua,water\nlēx,law\n")
    #expect(
      program.run("import", path, "--dry-run").output == """
        + lēx: law
        ~ aqua: meaning “watr” → “water”
        - rēx: king
        quiz: 1 added, 1 updated, 1 gone from the list (kept; --prune suspends them).

        """)
    #expect(
      program.run("list", "--deck", "quiz").output == "aqua\twatr\t\tquiz\nrēx\tking\t\tquiz\n")
  }

  @Test func `one file that is refused keeps the others out too`() throws {
    let good = try program.folder.write("good.csv", "rēx,king\n")
    let bad = try program.folder.write("bad.csv", "rēx,king\nlēx,\n")
    let outcome = program.run("import", good, bad, "--strict")
    #expect(outcome.status == 1 && outcome.errors.contains("\(bad), line 2: “lēx” has no meaning."))
    #expect(program.run("import", good, "absent.csv").errors.contains("absent.csv: no such file"))
    #expect(!program.run("decks").output.contains("good"))
  }

  @Test func `a doubt is a question on a terminal, and a refusal elsewhere`() throws {
    let path = try program.folder.write("names.csv", "Zorba,Pippo\nBimbo,Tonga\n")
    let refusal = program.run("import", path)
    #expect(refusal.status == 1 && refusal.errors.contains("--columns meaning,latin"))
    var terminal = program
    terminal.isInteractive = true
    #expect(terminal.run("import", path, input: "\n").status == 1)
    #expect(terminal.run("import", path, input: "2\n").errors.contains("Pippo → Zorba"))
    #expect(program.run("list", "--deck", "names").output.hasPrefix("Pippo\tZorba"))
    #expect(program.run("import", "--again").output == "names: 0 added, 2 unchanged.\n")
    let odd = try program.folder.write("odd.txt", "rēx+king\nlēx+law\n")
    #expect(terminal.run("import", odd, input: "+\n").output == "odd: 2 added.\n")
  }

  @Test func `a deck is refreshed from all its files, with their options`() throws {
    let first = try program.folder.write("a.txt", "rēx+king\nlēx+law\n")
    program.run("import", first, "--deck", "D", "--separator", "+")
    program.run("import", try program.folder.write("b.csv", "pāx,peace\n"), "--deck", "D")
    program.run("decks", "rename", "D", "E")
    try program.folder.write("a.txt", "rēx+king\nlēx+law\nlūx+light\n")
    #expect(
      program.run("import", "--again", "--deck", "E").output
        == "E: 1 added, 2 unchanged.\nE: 0 added, 1 unchanged.\n")
    #expect(program.run("import", "--again", "--deck", "Core").errors.contains("remembers no file"))
  }

  @Test func `a slip in a new row is pointed out once`() throws {
    let path = try program.folder.write("quiz.csv", "\"ullus, ulla, ulllum\",any\nrēx,king\n")
    #expect(program.run("import", path).errors.contains("tabella proofread --deck \"quiz\""))
    #expect(!program.run("import", path).errors.contains("proofread"))
  }

  @Test func `files of one call are merged with each other`() throws {
    let texts = ["a.csv": "rēx,king\nlēx,law\n", "b.csv": "rex,king\npāx,peace\n"]
    let paths = try texts.sorted { $0.key < $1.key }.map { try program.folder.write($0, $1) }
    #expect(
      program.run(["import", "--deck", "D"] + paths).output
        == "D: 2 added.\nD: 1 added, 1 unchanged.\n")
    try program.folder.write("a.csv", "rēx,king\nlēx,laws\n")
    #expect(program.run(["import", "--deck", "D"] + paths).output.contains("1 updated"))
  }

  @Test(arguments: [
    ["--again"], ["--deck-per-sheet", "--deck", "D"], ["--columns", "latin"],
    ["--columns", "latin,meening"], ["--separator", ""],
  ])
  func `a wrong option is a wrong call`(option: [String]) {
    #expect(program.run(["import", "quiz.csv"] + option).status == 2)
  }
}
