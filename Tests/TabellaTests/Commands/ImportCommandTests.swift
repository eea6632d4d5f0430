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
        "reason":"“lēx” has no meaning"}],"warnings":[],"gone":[],"decks":["quiz"]}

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

  @Test(arguments: [["--columns", "latin"], ["--columns", "latin,meening"], ["--separator", ""]])
  func `a wrong option is a wrong call`(option: [String]) {
    #expect(program.run(["import", "quiz.csv"] + option).status == 2)
  }
}
