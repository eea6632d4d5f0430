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
}
