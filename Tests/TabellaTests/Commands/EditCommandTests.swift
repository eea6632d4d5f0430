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

  @Test(arguments: [
    ["--suspend"], ["--deck", "T"], ["rex", "--suspend", "--resume"],
    ["rex", "--delete", "--meaning", "x"], ["--delete"],
  ])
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

  @Test func `one word is reworded, and keeps the rest`() {
    program.run("edit", "--word", "rex", "--meaning", "king, ruler", "--note", "T. rex")
    program.run("edit", "water", "--latin", "aqua_, -ae")
    #expect(
      program.run("list", "--deck", "T", "--lesson", "1").output
        == "rēx, rēgis, m.\tking, ruler\t1\tT\naquā, -ae\twater\t1\tT\n")
    #expect(program.run("history", "rex").output.contains("T. rex"))
    program.run("edit", "--word", "rex", "--note", "")
    #expect(!program.run("history", "rex").output.contains("T. rex"))
    #expect(program.run("edit", "--word", "rex", "--note", "").errors.contains("Nothing needed"))
    #expect(program.run("edit", "--word", "rex", "--meaning", " ").status == 1)
  }

  @Test func `several words are not reworded, but listed`() {
    let outcome = program.run("edit", "--lesson", "1", "--meaning", "x")
    #expect(outcome.status == 1 && outcome.errors.contains("  aqua, aquae, f.: water"))
  }

  @Test(arguments: [
    ("līber", "free"), ("li_ber", "free"), ("liber, libri", "book"), ("et", "and"),
    ("Etiam", "also"), ("liber", nil), ("lib", nil), ("", nil),
  ])
  func `a word is deleted only if its name leaves no doubt`(name: String, meaning: String?) throws {
    let words = [
      "līber, lībera, līberum": "free", "liber, librī, m.": "book", "et": "and",
      "et ... et": "both", "etiam": "also",
    ]
    let program = try TestProgram(words: words.map { Wording(latin: $0, meaning: $1) })
    func meanings() -> Set<String> {
      let lines = program.run("list", "--deck", "T").output.split(separator: "\n")
      return Set(lines.map { String($0.split(separator: "\t")[1]) })
    }
    #expect(program.run("edit", "--word", name, "--delete").status == (meaning == nil ? 1 : 0))
    #expect(Set(words.values).subtracting(meanings()).first == meaning)
    #expect(meanings().count == words.count - (meaning == nil ? 0 : 1))
  }

  @Test func `on a terminal a deletion asks first, and undo takes it back`() {
    var terminal = program
    terminal.isInteractive = true
    let before = program.run("list", "--deck", "T", "--json")
    terminal.run("edit", "--lesson", "2", "--delete", input: "n\n")
    #expect(program.run("list", "--deck", "T", "--json") == before)
    terminal.run("edit", "--lesson", "2", "--delete", input: "y\n")
    #expect(program.run("list", "soldier", "--deck", "T").output.isEmpty)
    program.run("undo")
    #expect(program.run("list", "--deck", "T", "--json") == before)
  }

  @Test(arguments: [
    ("in", "in animō habeō", false), ("in animo", "in animō habeō", false),
    ("in animo habeo", "in animō habeō", true), ("res", "rēs pūblica", false),
    ("res", "rēs pūblica, reī pūblicae, f.", false),
    ("res publica", "rēs pūblica, reī pūblicae, f.", true), ("quid", "quid agis?", false),
    ("quid agis", "quid agis?", true), ("in", "in (+ abl.)", true), ("in", "in + acc.", true),
    ("amo", "amō amāre amāvī amātum", true), ("a", "ā, ab", true), ("et", "et ... et", false),
  ])
  func `a word is named by no less than its headword`(name: String, latin: String, fits: Bool)
    throws
  {
    let program = try TestProgram(words: [Wording(latin: latin, meaning: "x")])
    #expect(program.run("edit", "--word", name, "--delete").status == (fits ? 0 : 1))
  }

  @Test func `a few words that were changed are named, and many are counted`() {
    program.run("edit", "--word", "rex", "--suspend")
    #expect(program.run("edit", "--lesson", "1", "--suspend").errors.contains("Changed “aqua”. "))
    #expect(program.run("edit", "--lesson", "1", "--resume").errors.contains("“rēx”, “aqua”. "))
    let many = program.run("edit", "--deck", "Core", "--lesson", "1", "--suspend")
    #expect(many.errors.contains(" words. "))
  }

  @Test func `a question is resumed in every deck, also from one where it was not suspended`() {
    program.run("edit", "--word", "rex", "--suspend", "--ask", "parts")
    program.run("add", "rex", "--deck", "B")
    let outcome = program.run("edit", "--deck", "B", "--word", "rex", "--resume", "--ask", "parts")
    #expect(outcome.errors.hasPrefix("Changed “rēx”."))
    #expect(program.run("list", "--suspended").output == "")
  }
}
