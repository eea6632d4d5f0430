import FoundationEssentials
import Study
import TestSupport
import Testing

struct QuestionCommandTests {
  private let program: TestProgram

  init() throws {
    program = try TestProgram(words: [Wording(latin: "rēx, rēgis, m.", meaning: "king")])
  }

  @Test func `a table reads a line for each number`() {
    let input = "rēx rēgis rēgī rēgem rēge\nrēgēs rēgum rēgibus rēgēs rēgibus\n"
    #expect(
      program.run("drill", "--type", "--ask", "table", input: input).output == """
        [1/1] rēx (king)
          declension, singular (nom, gen, dat, acc, abl)?
          declension, plural (nom, gen, dat, acc, abl)?
          Right: rēx, rēgis, rēgī, rēgem, rēge; rēgēs, rēgum, rēgibus, rēgēs, rēgibus

        Done: 1 of 1 right at the first try.

        """)
  }

  @Test func `a choice waits for one of its numbers`() throws {
    let shown = program.run("drill", "--choose", "--seed", "1").output.split(separator: "\n")
    let right = try #require(shown.first { $0.hasSuffix(". king") }?.first { $0.isNumber })
    let output = program.run("drill", "--choose", "--seed", "1", input: "7\n\(right)\n").output
    #expect(output.hasSuffix("Right: king\n\nDone: 1 of 1 right at the first try.\n"))
    #expect(program.run("drill", "--choose", "--type").status == 2)
  }

  @Test func `showing a new word reads no line`() {
    let output = program.run("review", input: "\n4\n").output
    #expect(output.hasPrefix("New: rēx, rēgis, m.: king\n"))
    #expect(output.hasSuffix("Done for today: 1 answer, 1 right.\n"))
  }

  @Test func `a term has the example and the derivatives of its word`() {
    let output = program.run("list", "--deck", "T", "--json").output
    #expect(output.contains(#""example":{"latin":"Populus novum rēgem videt.","english":"#))
    #expect(output.contains(#""derivatives":["regal","#))
  }

  @Test func `forms and sentences are scheduled like other cards`() {
    for _ in 1...2 {
      program.run("review", "--ask", "forms,sentence", input: "\n4\n\n4\n")
      program.clock.advance(days: 1)
    }
    let export = program.run("export", "--deck", "T", "--format", "json").output
    for question in ["forms", "sentence"] {
      #expect(export.contains(#"{"ask":"\#(question)","last_review""#))
    }
  }

  @Test func `what cannot be asked is refused with the reason`() {
    let outcome = program.run("drill", "--ask", "translate")
    #expect(outcome.status == 1 && outcome.errors.contains("None of those words is a verb"))
  }

  @Test func `answers that were counted right travel in the export`() throws {
    let path = program.folder.path("all.json")
    let accepted = #""accepted":[{"ask":"meaning","cue":"","text":"potentate"}]"#
    let export = program.run("export", "--deck", "T", "--format", "json").output
    try export.replacing(#""accepted":[]"#, with: accepted).write(
      toFile: path, atomically: false, encoding: .utf8)
    let other = try TestProgram()
    other.run("import", path)
    #expect(
      other.run("drill", "--deck", "T", "--type", input: "potentate\n").output.contains("Right"))
    #expect(other.run("export", "--deck", "T", "--format", "json").output.contains(accepted))
  }

  @Test func `plans are told apart by name`() {
    program.run("plan", "--by", "friday")
    program.run("plan", "--name", "Midterm", "--by", "feb 5")
    #expect(program.run("plan", "--json").output.hasPrefix(#"{"by":"2027-01-08""#))
    #expect(
      program.run("plan", "--name", "midterm", "--json").output.hasPrefix(#"{"by":"2027-02-05""#))
    #expect(program.run("plan", "--clear").output.hasPrefix("“Midterm” on Friday 5 February"))
    #expect(
      program.run("plan", "--name", "finals").errors
        .hasSuffix("“T” has no plan “finals”. The named plans are: Midterm.\n"))
  }

  @Test func `say takes lengths from the lexicon, and tells where it cannot`() {
    let outcome = program.run("say", "amicus", "re_s pu_blica", "armaque", "venit")
    #expect(
      outcome.output.split(separator: "\n").prefix(3) == [
        "a-MĪ-cus  [aˈmiː.kʊs]", "rēs PŪ-bli-ca  [reːs ˈpuː.blɪ.ka]", "ar-MA-que  [arˈma.kʷɛ]",
      ])
    #expect(outcome.errors.contains("venit") && !outcome.errors.contains("amicus"))
    #expect(program.run("say", "12").status == 1)
  }

  @Test func `the speaker is given our own sounds, and its absence is named`() throws {
    let (speaker, sound) = (program.folder.path("espeak-ng"), program.folder.path("iam.wav"))
    #expect(program.run("say", "iam", "-o", sound).errors.contains("Install the package espeak-ng"))
    // Its arguments end in -w FILE TEXT.
    let script = "#!/bin/sh\nprintf %s \"$7\" > \"$6\"\n"
    _ = FileManager.default.createFile(
      atPath: speaker, contents: Data(script.utf8), attributes: [.posixPermissions: 0o755])
    program.run("say", "iam", "rēx", "-o", sound, variables: ["PATH": program.folder.path("")])
    #expect(try String(contentsOfFile: sound, encoding: .utf8) == "[[j|'a|m]], [[R|'e:|ks]]")
  }
}
