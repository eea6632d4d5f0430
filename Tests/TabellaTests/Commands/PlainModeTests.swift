import Study
import Testing

/// What the full screen shows and sets, from the shell.
struct PlainModeTests {
  private let program: TestProgram

  init() throws {
    program = try TestProgram(words: [
      Wording(latin: "rēx, rēgis, m.", meaning: "king", lesson: "1", note: "T. rex"),
      Wording(latin: "lēx, lēgis, f.", meaning: "law", lesson: "2"),
    ])
  }

  @Test func `a word's history has a mark for each review`() {
    program.run("review", "--lesson", "1", input: "\nn\n\ny\n")
    let lines = program.run("history", "regem").output.split(separator: "\n")
    #expect(lines.prefix(3) == ["rēx, rēgis, m.", "  king", "  T. rex"])
    #expect(lines.contains { $0.hasSuffix("✗✓") })
    #expect(program.run("history", "nothing").status == 1)
  }

  @Test func `the note comes with the answer`() {
    #expect(
      program.run("drill", "--lesson", "1", input: "\ny\n").output.contains("  king\n  T. rex\n"))
  }

  @Test func `review says when the lesson reached holds words back`() {
    let errors = program.run("review", "--reached", "1", input: "\n4\n").errors
    #expect(errors.contains(#"Go on with `tabella review --reached "2"`"#))
  }

  @Test func `the questions that are kept are asked the next time`() {
    program.run("review", "--ask", "latin", "--keep")
    #expect(program.run("review", "--type", input: "rex\n").output.contains("Right: rēx"))
  }

  @Test(arguments: [["review", "--all", "--tag", "nope"], ["proofread", "--lesson", "9"]])
  func `a selection that nothing fits is no good news`(words: [String]) {
    #expect(program.run(words).status == 1)
  }

  @Test func `a list with a header and commas marks its own words as known`() throws {
    let path = try program.folder.write("known.csv", "latin,meaning\nrēx,king\nrēs pūblica,state\n")
    program.run("known", path)
    #expect(program.run("known").output == "res publica\nrex\n")
  }

  @Test func `a file that was imported without pruning is not pruned again`() throws {
    let path = try program.folder.write("a.csv", "latin,meaning\naqua,water\nvia,road\n")
    program.run("import", path, "--deck", "A")
    program.run(
      "import", try program.folder.write("b.csv", "latin,meaning\nnox,night\n"), "--deck", "A",
      "--prune")
    try program.folder.write("a.csv", "latin,meaning\naqua,water\n")
    #expect(program.run("import", "--again").output.contains("1 gone from the list (kept"))
  }

  @Test func `no sound is written over the store`() {
    let outcome = program.run("say", "rex", "-o", program.storePath)
    #expect(outcome.status == 1 && outcome.errors.contains("store"))
    #expect(program.run("list", "king", "--deck", "T").output.hasPrefix("rēx"))
  }

  @Test func `an overruled answer counts as right, then and afterwards`() {
    let drill = ["drill", "--lesson", "1", "--type"]
    let output = program.run(drill, input: "big boss\n:overrule\n").output
    #expect(output.contains("Counted right. That answer will pass from now on."))
    #expect(output.contains("Done: 1 of 1 right at the first try."))
    #expect(program.run(drill, input: "big boss\n").output.contains("Right: king"))
  }

  @Test func `undo takes back an answer, and what overruling it had allowed`() {
    let output = program.run("review", "--type", input: "big boss\n:overrule\n:undo\n").output
    #expect(output.contains("Stopped after 0 answers"))
    #expect(program.run("review", "--type", input: "big boss\n").output.contains("Wrong: king"))
  }

  @Test func `a self-marked answer is taken back at either line of the next card`() {
    for input in ["\n4\n:undo\n", "\n4\n\n:undo\n"] {
      #expect(program.run("review", input: input).output.contains("Stopped after 0 answers"))
    }
  }

  @Test func `a correction with nothing to correct is no answer`() {
    let output = program.run("review", "--type", input: ":undo\n:overrule\n").output
    #expect(output.contains("no answer to take back") && output.contains("Only the last typed"))
    #expect(output.contains("Stopped after 0 answers"))
  }

  @Test func `statistics of no words say so`() {
    let outcome = program.run("stats", "--tag", "nope")
    #expect(outcome.status == 0 && outcome.errors.contains("No word of any deck fits"))
  }

  @Test(arguments: ["review", "drill"])
  func `an earlier answer is taken back with its precedent`(command: String) {
    program.run("add", "aqua", "water")
    program.run(command, "--type", input: "zzz\n:overrule\nqqq\n:undo\n:undo\n")
    #expect(!program.run("export", "--deck", "T", "--format", "json").output.contains("zzz"))
  }

  @Test(arguments: [
    "zzz\n:overrule\n:undo\n", "zzz, qqq\n:overrule\n:undo\n", "zzz, qqq\n:overrule\n:overrule\n",
  ])
  func `a precedent outlasts a later correction that is taken back`(input: String) {
    program.run("drill", "--lesson", "1", "--type", input: "zzz\n:overrule\n")
    program.run("review", "--type", input: input)
    let export = program.run("export", "--deck", "T", "--format", "json").output
    #expect(export.contains("zzz") && !export.contains("qqq"))
  }

  @Test(arguments: [":undo ", " :undo", ":UNDO\t"])
  func `a correction may have stray spaces and capitals`(line: String) {
    let output = program.run("review", "--type", input: "king\n\(line)\n").output
    #expect(output.contains("Stopped after 0 answers"))
  }

  @Test func `a review that is refused keeps no questions`() {
    #expect(program.run("review", "--keep", "--ask", "latin", "--reached", "nosuch").status == 1)
    #expect(program.run("review", "--type", input: "king\n").output.contains("Right: king"))
  }
}
