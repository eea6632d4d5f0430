import FoundationEssentials
import TestSupport
import Testing

struct ReadCommandTests {
  private let program: TestProgram

  init() throws {
    program = try .withNounAndVerbAlone()
  }

  @Test func `read counts what known has marked, and saves the rest`() throws {
    let text = try program.folder.write("text.txt", "[1] Rēgem tulit xqzt. [2] Rēx.")
    #expect(program.run("known", "--lesson", "1").output == "Marked 1 word as known.\n")
    #expect(program.run("known").output == "rex\n")
    let outcome = program.run("read", text, "--section", "1", "--save", "P")
    #expect(
      outcome.output == """
        You know 33% of this text: 1 of its 3 words. There is 1 word to learn.
        ferō, ferre, tulī, lātum\tcarry\t1
        Not recognised: xqzt

        """)
    #expect(outcome.errors == "Added 1 word to “P”.\n")
  }

  @Test func `a text that cannot be read is named, with the reason`() throws {
    let text = try program.folder.write("text.txt", "[3] Rēx. [4] Rēx.")
    #expect(program.run("read", text, "--section", "9").errors.contains("run from 3 to 4"))
    #expect(program.run("read", text, "--section", "x").status == 2)
    #expect(program.run("read", text + "x").errors.contains("no such file"))
    let empty = try program.folder.write("empty.txt", "12 …")
    #expect(program.run("read", empty).errors.contains("there are no words in it"))
  }

  @Test func `a text may be in UTF-16`() throws {
    let bytes = "\u{FEFF}rēgem".utf16.flatMap { [UInt8($0 & 0xFF), UInt8($0 >> 8)] }
    let text = try program.folder.write("wide.txt", bytes)
    #expect(program.run("read", text, "--json").output.contains(#""recognized":1"#))
  }

  @Test func `each running word has its reading, its line, and how sure it is`() throws {
    let text = try program.folder.write("text.txt", "Vēnit.\nad rēgemque Xqzt.")
    let json = program.run("read", text, "--lines", "2", "--json").output
    let king = #""headword":"rēx","latin":"rēx, rēgis, m.","meaning":"king","word":"rex""#
    #expect(
      json.contains(
        #"{"form":"rēgemque","line":2,"section":null,\#(king),"tags":["acc","sg"],"sure":true"#))
    #expect(json.contains(#""word":null,"tags":[],"sure":false,"name":true,"alternatives":[]}"#))
    #expect(!json.contains("Vēnit"))
    #expect(program.run("read", text, "--lines", "9").errors.contains("run from 1 to 2"))
  }

  @Test func `a choice of words can be seen before it is saved`() throws {
    let text = try program.folder.write("text.txt", "rēx rēgem tulit, rēgum.")
    let listed = program.run("read", text, "--min-count", "3").output
    #expect(listed.hasSuffix("With the 1 below you will know 75%.\nrēx, rēgis, m.\tking\t3\n"))
    #expect(program.run("read", text, "--reach", "70", "--save", "P").output == listed)
    #expect(program.run("list", "--deck", "P").output.split(separator: "\n").count == 1)
    #expect(program.run("read", text, "--reach", "70", "--min-count", "2").status == 2)
  }

  @Test func `a handout leaves out the lessons that are named, and marks nothing`() throws {
    let text = try program.folder.write("text.txt", "rēx aquam tulit.")
    let page = program.folder.path("page.html")
    func glosses(_ options: String...) throws -> [Bool] {
      #expect(program.run(["read", text, "-o", page] + options).status == 0)
      let html = try String(contentsOfFile: page, encoding: .utf8)
      return ["rēx", "ferō", "aqua"].map { html.contains("<b>\($0)</b>") }
    }
    #expect(try glosses("--except", "T:1", "--except", "T:1") == [false, true, true])
    #expect(try glosses() == [true, true, true])
    #expect(program.run("read", text, "--except", "T:99").status == 1)
    #expect(program.run("read", text, "-o", text).status == 2)
  }

  @Test func `texts says when none is kept`() {
    #expect(program.run("texts", "--json").output.filter { !$0.isWhitespace } == "[]")
    #expect(program.run("texts", "delete", "aeneid").errors.contains("No text “aeneid” is kept."))
  }
}
