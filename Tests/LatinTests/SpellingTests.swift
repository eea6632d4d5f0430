import Latin
import Testing

struct SpellingTests {
  @Test func `folding ignores case and macrons, and takes u for v and i for j`() {
    #expect(Spelling.folded("Jūlius VĒnit, cæ\u{304}lum") == "iulius uenit, caelum")
  }

  @Test func `an underscore makes a vowel long`() {
    #expect(Spelling.expandingTypedMacrons("ama_re a_ b_") == "amāre ā b_")
  }

  @Test(arguments: [("", ""), ("SŌL — Ἥλιος", "sol — ηλιοσ"), ("ȳ\u{A0}Œ", "y oe")])
  func `letters beyond the Latin blocks are folded too`(text: String, folded: String) {
    #expect(Spelling.folded(text) == folded)
  }
}
