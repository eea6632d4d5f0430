import FoundationEssentials
import Library
import Study
import Testing

struct ExportCommandTests {
  private let program: TestProgram

  init() throws {
    program = try TestProgram(words: TestApp.words)
  }

  private func text(of name: String) throws -> String {
    try String(contentsOfFile: program.folder.path(name), encoding: .utf8)
  }

  @Test func `the format follows the file's extension, and the selection narrows it`() throws {
    let path = program.folder.path("Words.TSV")
    let outcome = program.run("export", "--deck", "T", "--lesson", "10", "-o", path)
    #expect(outcome == .init(errors: "Exported 1 word to \(path).\n"))
    #expect(
      try text(of: "Words.TSV")
        == "latin\tmeaning\tlesson\tpos\tnote\ttags\tdeck\nbonus, bona, bonum\tgood\t10\t\t\t\tT\n")
  }

  @Test func `JSON restores a whole store in another`() throws {
    program.run("config", "new-per-day", "3")
    program.run("review", "--deck", "T", input: "\n3\n\n1\n\n4\n")
    program.run("drill", "--deck", "T", "--type", input: "king\nwater\n")
    program.run("plan", "--deck", "T", "--lesson", "1-2", "--by", "friday")
    program.run("export", "-o", program.folder.path("all.json"))
    let exported = try text(of: "all.json")
    #expect(exported.split(separator: #""rating""#).count == 6)

    let other = try TestProgram()
    #expect(other.run("import", program.folder.path("all.json")).status == 0)
    #expect(other.run("export", "--format", "json").output == exported)
  }

  @Test func `the export of one deck carries no settings`() {
    program.run("config", "new-per-day", "3")
    #expect(
      program.run("export", "--deck", "T", "--format", "json").output.contains(#""settings":{}"#))
  }

  @Test func `a seed repeats a quiz of the size asked for`() {
    let words = ["export", "--deck", "T", "--format", "html", "--count", "2", "--seed", "7"]
    let page = program.run(words + ["--ask", "latin", "--title", "Week 3"]).output
    #expect(page.contains("<h1>Week 3</h1>") && page.contains("Give the Latin."))
    #expect(page.contains(">/ 2<"))
    #expect(program.run(words) == program.run(words))
  }

  @Test func `an empty selection leaves the old file alone`() throws {
    let path = try program.folder.write("words.csv", "old")
    let outcome = program.run("export", "--deck", "T", "--lesson", "7", "-o", path)
    #expect(outcome.status == 1 && outcome.errors.contains("The lessons are: 1, 2, 10."))
    #expect(try text(of: "words.csv") == "old")
  }

  @Test func `an export never replaces the store`() {
    let outcome = program.run("export", "--format", "csv", "-o", program.storePath)
    #expect(outcome.status == 1 && outcome.errors.contains("is the store itself"))
    #expect(program.run("check").status == 0)
  }

  @Test(arguments: [
    (["-o", "words.xlsx"], "gives no format"), (["--count", "3"], "needs --format html"),
    (["--format", "html", "--ask", "forms"], "--ask is one of meaning, latin, parts"),
  ])
  func `a wrong call says what to do`(words: [String], remedy: String) {
    let outcome = program.run(["export"] + words)
    #expect(outcome.status == 2 && outcome.errors.contains(remedy))
  }
}
