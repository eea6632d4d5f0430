import FoundationEssentials
import Library
import Study
import TestSupport
import Testing

struct TeachingCommandTests {
  private let teacher: TestProgram
  private var handout: String { teacher.folder.path("week.json") }

  init() throws {
    teacher = try TestProgram(words: TestApp.words)
  }

  /// The file of a pupil who drilled the word of lesson 10 some days ago.
  private func file(of name: String, marks: String, daysAgo: Int = 0) throws -> String {
    teacher.run("export", "--deck", "T", "--no-history", "-o", handout)
    let pupil = try TestProgram()
    pupil.clock.advance(days: -daysAgo)
    pupil.run("import", handout)
    pupil.run("drill", "--deck", "T", "--lesson", "10", input: marks.map { "\n\($0)\n" }.joined())
    let path = teacher.folder.path("\(name).json")
    pupil.run("export", "--deck", "T", "-o", path)
    return path
  }

  @Test func `a file without history keeps the words and the plan`() throws {
    teacher.run("config", "new-per-day", "3")
    teacher.run("review", "--deck", "T", input: "\n3\n\n1\n")
    teacher.run("edit", "--deck", "T", "--lesson", "10", "--suspend")
    teacher.run("plan", "--deck", "T", "--lesson", "1-2", "--by", "friday")
    let json = teacher.run("export", "--format", "json", "--no-history").output
    #expect(json.contains(#""by":"2027-01-08""#) && json.contains("soldier"))
    for own in ["rating", "stability", "new-per-day", #""suspended":true"#] {
      #expect(!json.contains(own))
    }
  }

  @Test func `Quizlet gets two sides a line`() throws {
    let program = try TestProgram(words: [Wording(latin: "-que", meaning: "and\n\"also\"")])
    #expect(
      program.run("export", "--deck", "T", "--format", "quizlet").output == "-que\tand; \"also\"\n")
  }

  @Test func `a mixed quiz asks each word once, and matches a key that is printed apart`() {
    func prompts(on sheet: String) -> [Substring] {
      let page = teacher.run("export", "--deck", "T", "--ask", "meaning,latin", "--sheets", sheet)
      #expect(page.output.contains("Give the meaning.") && page.output.contains("Give the Latin."))
      return page.output.split(separator: #"class="prompt">"#).dropFirst()
        .map { $0.split(separator: "</td>")[0] }
    }
    #expect(prompts(on: "quiz").count == 5)
    #expect(prompts(on: "quiz") == prompts(on: "key"))
  }

  @Test func `Anki gets no card for parts that a word does not have`() throws {
    let program = try TestProgram(words: [TestApp.words[0], Wording(latin: "et", meaning: "and")])
    let path = program.folder.path("t.apkg")
    #expect(
      program.run("export", "--deck", "T", "--ask", "parts", "-o", path).errors
        == "Exported 1 word to \(path).\n")
  }

  @Test func `the report shows who has studied and what is missed`() throws {
    let files = [
      try file(of: "ann", marks: "ny"), try file(of: "bob", marks: "nn", daysAgo: 9),
      try file(of: "cat", marks: "y", daysAgo: 1), try file(of: "dan", marks: ""),
    ]
    #expect(
      teacher.run(["report"] + files).output == """
        3 of 4 pupils have studied, 2 in the last 7 days.

        Who has studied
        Pupil  Answers  7 days  Right  Words  Last studied
        ann          2       2    50%      1  2027-01-04
        bob          2       0     0%      1  2026-12-26
        cat          1       1   100%      1  2027-01-03
        dan          0       0             0  never

        Most missed
        Missed by  Latin               Meaning  Still wrong
           2 of 3  bonus, bona, bonum  good     bob

        """)
    #expect(
      teacher.run(["report", "--json"] + files).output
        .contains(#""missed_by":2,"asked_of":3,"misses":3,"still_wrong":["bob"]"#))
  }

  @Test func `a report makes no store, and its page shows a name as text`() throws {
    let (path, other) = (try file(of: "<b>ann", marks: "n"), try TestProgram())
    #expect(other.run("report", path, "-o", other.folder.path("r.html")).status == 0)
    #expect(try FileManager.default.contentsOfDirectory(atPath: other.folder.path) == ["r.html"])
    let page = try String(contentsOfFile: other.folder.path("r.html"), encoding: .utf8)
    #expect(page.contains("<td>&lt;b&gt;ann</td>"))
  }

  @Test func `a folder's broken file is passed over, and a copied one is remarked on`() throws {
    let text = try String(contentsOfFile: file(of: "ann", marks: "n"), encoding: .utf8)
    try teacher.folder.write("bob.json", text)
    let broken = try teacher.folder.write("cat.json", String(text.prefix(200)))
    let outcome = teacher.run("report", teacher.folder.path)
    #expect(outcome.status == 0 && outcome.errors.hasPrefix("Warning: Cannot read \(broken)"))
    #expect(outcome.output.contains("Found in more than one file: 1 answer."))
    #expect(teacher.run("report", broken).status == 1)
  }

  @Test func `a report refuses a plain list, an unknown deck and a page of another kind`() throws {
    let (list, ann) = (
      try teacher.folder.write("list.csv", "latin,meaning\nrēx,king\n"),
      try file(of: "ann", marks: "n")
    )
    #expect(teacher.run("report", list).errors.contains("is a list without answers"))
    #expect(teacher.run("report", ann, "--deck", "U").errors.contains("No file has a deck “U”"))
    #expect(teacher.run("report", ann, "-o", ann).status == 2)
  }
}
