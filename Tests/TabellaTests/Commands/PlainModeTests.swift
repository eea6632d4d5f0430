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
}
