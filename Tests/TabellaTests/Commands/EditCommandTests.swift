import Study
import Testing

struct EditCommandTests {
  private let program: TestProgram

  init() throws {
    program = try TestProgram(words: TestApp.words)
  }

  @Test func `edit changes a selection, and undo says what it took back`() {
    let before = program.run("list", "--deck", "T", "--json")
    program.run(
      "edit", "--lesson", "2", "--to-deck", "Quiz", "--to-lesson", "Week 1", "--add-tag", "fri")
    #expect(
      program.run("list", "--tag", "fri").output == """
        dūcō, dūcere, dūxī, ductum\tlead, guide\tWeek 1\tQuiz
        mīles, mīlitis, m.\tsoldier\tWeek 1\tQuiz

        """)
    program.clock.advance(days: 3)
    #expect(program.run("undo").errors == "Took back the edit of 2 words 3 days ago.\n")
    #expect(program.run("list", "--deck", "T", "--json") == before)
  }

  @Test(arguments: [["--suspend"], ["--deck", "T"], ["rex", "--suspend", "--resume"]])
  func `an edit needs its words and one clear change`(arguments: [String]) {
    #expect(program.run(["edit"] + arguments).status == 2)
  }

  @Test func `with nothing to undo, undo fails`() throws {
    let outcome = try TestProgram().run("undo")
    #expect(outcome.status == 1 && outcome.errors.contains("nothing to undo"))
  }

  @Test func `add takes a form from the lexicon, once, and other text as it is`() {
    #expect(
      program.run("add", "puellam", "--deck", "New", "--lesson", "3").output.hasPrefix(
        "puella, puellae, f.\tgirl"))
    #expect(program.run("add", "puella", "--deck", "New").errors.contains("has it already"))
    program.run("add", "quid agis?", "how are you?", "--deck", "New")
    let lines = program.run("list", "--deck", "New").output.split(separator: "\n")
    #expect(
      lines.count == 2 && lines[0].hasSuffix("\t3\tNew") && lines[1].hasPrefix("quid agis?\thow"))
  }

  @Test func `add guesses no word`() {
    #expect(program.run("add", "xyzzy").errors.contains("The lexicon has no “xyzzy”"))
    let errors = program.run("add", "legis").errors
    #expect(errors.contains("lēx, lēgis") && errors.contains("legō, legere"))
  }

  @Test func `the placement quiz ends soon for one who knows nothing`() {
    let output = program.run("placement", "--seed", "1", input: String(repeating: "\n", count: 6))
      .output
    #expect(output.hasPrefix("[1 / 24] ") && output.hasSuffix("Best to start at the beginning.\n"))
  }
}
