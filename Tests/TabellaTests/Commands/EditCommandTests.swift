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

  @Test func `edit finds a word by its form, and refuses a blank query`() {
    #expect(program.run("edit", ",", "--deck", "T", "--suspend").status == 2)
    program.run("edit", "militem", "--deck", "T", "--suspend")
    #expect(program.run("list", "--suspended").output.hasPrefix("mīles, mīlitis, m.\t"))
  }

  @Test func `one question is suspended and taken up again`() {
    program.run("edit", "soldier", "--deck", "T", "--suspend", "--ask", "parts")
    let listed = program.run("list", "--suspended", "--deck", "T", "--json").output
    #expect(listed.contains(#""suspended":false,"suspended_asks":["parts"]"#))
    program.run("edit", "soldier", "--deck", "T", "--resume", "--ask", "parts")
    #expect(program.run("list", "--suspended").output == "")
  }

  @Test func `undo brings back a plan that was dropped`() {
    program.run("plan", "--by", "tomorrow", "--name", "q")
    let before = program.run("plan").output
    #expect(program.run("plan", "--clear").errors.contains("Nothing was dropped"))
    program.run("plan", "--clear", "--name", "q")
    #expect(program.run("plan").output != before)
    program.run("undo")
    #expect(program.run("plan").output == before)
  }
}
