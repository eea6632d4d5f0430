import Study
import Testing

@testable import Tabella

/// What commands print when they write to a terminal.
struct WindowWidthTests {
  private var program: TestProgram

  init() throws {
    program = try TestProgram(words: [
      Wording(latin: "rēx, rēgis, m.", meaning: "king"),
      Wording(latin: "et", meaning: "and, also, even, as well"),
    ])
  }

  @Test mutating func `a list stands in columns`() {
    program.width = 80
    #expect(
      program.run("list", "--deck", "T").output == """
        rēx, rēgis, m.  king                      T
        et              and, also, even, as well  T

        """)
  }

  @Test mutating func `the widest column wraps in a narrow window`() {
    program.width = 36
    #expect(
      program.run("list", "--deck", "T").output == """
        rēx, rēgis, m.  king               T
        et              and, also, even,   T
                          as well

        """)
    program.width = 1
    #expect(program.run("list", "--deck", "T").status == 0)
  }

  @Test mutating func `an error wraps between words`() {
    program.width = 30
    #expect(
      program.run("history", "nothing", "--deck", "T").errors
        == "tabella: No word of “T” fits\nthat selection.\n")
  }

  @Test(arguments: [
    ("See `tabella list --hard`. Go on.", "See\n`tabella list --hard`.\nGo on."),
    ("It is in /a/very/long/path now", "It is in\n/a/very/long/path\nnow"),
    ("Two:\n\n  one two three", "Two:\n\n  one two\n  three"),
    ("a stray ` is no command", "a stray ` is\nno command"),
  ])
  func `what may be copied stays whole`(text: String, wrapped: String) {
    #expect(text.wrappedForCopying(to: 12) == wrapped)
  }
}
