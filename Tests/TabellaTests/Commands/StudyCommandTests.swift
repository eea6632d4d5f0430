import Study
import TestSupport
import Testing

struct StudyCommandTests {
  let program: TestProgram

  init() throws {
    program = try TestProgram(words: [
      Wording(latin: "rēx, rēgis, m.", meaning: "king", lesson: "1"),
      Wording(latin: "aqua, aquae, f.", meaning: "water", lesson: "2", tags: ["Nature"]),
      Wording(latin: "-que", meaning: "and", lesson: "10", partOfSpeech: .conjunction),
    ])
  }

  @Test func `a plain drill repeats what was missed and ends on its summary`() {
    let outcome = program.run("drill", "--lesson", "1", input: "\nn\n\nwhat\ny\nunread\n")
    #expect(outcome.errors == "Deck: T\n")
    #expect(
      outcome.output == """
        [1/1] rēx (rēgis, m.)
          meaning? [Enter]
          king
          y right, n wrong?

        [1/1] rēx (rēgis, m.)
          meaning? [Enter]
          king
          y right, n wrong?
          y right, n wrong?

        Done: 0 of 1 right at the first try.
        Missed: rēx, rēgis, m.: king

        """)
  }

  @Test func `a typed review marks, explains, and keeps its answers at the end of input`() {
    let outcome = program.run("review", "--type", "--ask", "latin", input: "rex\nrēx\n")
    let questions = outcome.output.split(separator: "\n\n").filter { !$0.hasPrefix("New: ") }
    #expect(
      questions.joined(separator: "\n\n") == """
        [3 left] king (noun)
          Latin?
          Right: rēx, rēgis, m.
          Mind the macrons: rēx.

        [3 left] water (noun)
          Latin?
          Wrong: aqua, aquae, f.
          That is rēx, king.

        [3 left] and (conjunction)
          Latin?
        Stopped after 2 answers, with 3 left.

        """)
    #expect(
      program.run("stats", "--deck", "T").output == """
        Today:          2 answers, 1 right, 2 new cards
        Streak:         1 day
        In all:         2 answers on 1 day
        True retention: no learnt card has come back yet
        Due:            2 today, 2 within 7 days, 2 within 30

        Mastery:
          Lesson 1: 1 of 1 seen, 0 learnt, 0 mature
          Lesson 2: 1 of 1 seen, 0 learnt, 0 mature

        Most missed:
          1× aqua, aquae, f.: water
        Mixed up:
          1× aqua, aquae, f. taken for rēx, rēgis, m.

        """)
  }

  @Test func `review remembers the lesson reached`() {
    #expect(program.run("review", "--reached", "II").output.contains("[2 left]"))
    #expect(program.run("review").output.contains("[2 left]"))
    #expect(program.run("review", "--reached", "all").output.contains("[3 left]"))
  }

  @Test func `an empty selection fails and lists the lessons`() {
    let message = "tabella: No word of “T” fits that selection. The lessons are: 1, 2, 10.\n"
    let expected = TestProgram.Outcome(status: 1, errors: message)
    #expect(program.run("drill", "--deck", "T", "--lesson", "3") == expected)
    #expect(program.run("plan", "--deck", "T", "--lesson", "3", "--by", "friday") == expected)
  }

  @Test func `a plan is shown until its day has passed`() {
    #expect(
      program.run("plan", "--lesson", "1-2", "--by", "friday", "--ask", "latin,meaning").output
        == """
        Quiz on Friday 8 January, in 4 days: 2 words (meaning, latin).
        Readiness 0%; 4 cards unseen, 2 new a day.

        """)
    #expect(
      program.run("plan", "--json").output.hasPrefix(
        #"{"by":"2027-01-08","terms":2,"readiness":0.0,"new_per_day":2,"#))
    program.clock.advance(days: 5)
    #expect(program.run("plan", "--json").output.hasPrefix(#"{"by":null,"#))
    #expect(program.run("plan", "--by", "2027-01-08").status == 1)
  }

  @Test(arguments: [
    (["REGIS"], "rēx, rēgis, m.\tking\t1\tT\n"), (["-que"], "-que\tand\t10\tT\n"),
    (["--tag", "nature"], "aqua, aquae, f.\twater\t2\tT\n"),
    (["--pos", "conjunction", "--lesson", "1-2"], ""), (["%"], ""),
  ])
  func `list searches and filters`(words: [String], output: String) {
    #expect(program.run(["list", "--deck", "T"] + words).output == output)
  }

  @Test func `a setting is kept`() {
    program.run("config", "new-per-day", "1")
    #expect(program.run("config", "new-per-day").output == "1\n")
    #expect(program.run("review").output.contains("[1 left]"))
  }

  @Test func `a deleted deck comes back from the backup that was made first`() throws {
    #expect(program.run("decks", "rename", "t", "Core").status == 1)
    program.run("decks", "rename", "t", "Quiz")
    program.run("decks", "delete", "Quiz")
    #expect(!program.run("decks", "--json").output.contains("Quiz"))
    let listed = program.run("restore").errors.split(whereSeparator: \.isWhitespace)
    let backup = try #require(listed.first { $0.hasSuffix("deck-deletion.sqlite") })
    #expect(program.run("restore", String(backup)).status == 0)
    #expect(program.run("decks", "--json").output.contains(#"{"name":"Quiz","terms":3}"#))
    #expect(program.run("check").status == 0)
  }
}
