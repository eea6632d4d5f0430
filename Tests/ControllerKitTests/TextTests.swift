import ControllerKit
import Testing

struct TextTests {
  @Test(arguments: [
    ("to lead, to guide", 8, ["to lead,", "to guide"]),
    ("abcdefgh ij", 3, ["abc", "def", "gh", "ij"]),
    ("one\r\n\ntwo", 9, ["one", "", "two"]),
    ("漢字漢", 5, ["漢字", "漢"]),
    ("漢字", 1, ["漢", "字"]),
    ("", 4, [""]),
    ("text", 0, []),
  ])
  func `text wraps between words`(text: String, width: Int, lines: [String]) {
    #expect(StyledText(text).wrapped(to: width).map(\.string) == lines)
  }

  @Test func `wrapping keeps styles and can hang`() {
    let text = StyledText("rēx ", style: .strong) + "a great king"
    #expect(
      text.wrapped(to: 8, hangingIndent: 2) == [
        StyledText("rēx ", style: .strong) + "a", "  great", "  king",
      ])
  }

  @Test func `widths are in cells`() {
    #expect(["rēx", "re\u{304}x", "漢字", "\u{202E}x"].map(\.cellWidth) == [3, 3, 4, 1])
    #expect(StyledText("漢字漢").truncated(to: 4).string == "漢…")
  }

  @Test func `control characters never reach the screen`() {
    let root = Probe("a\u{1B}[2J\u{9B}\u{7}\tb")
    #expect(Stage(root).lines[0] == " a\u{FFFD}[2J\u{FFFD}\u{FFFD} b")
  }

  @Test func `drawing over half of a wide character blanks the other half`() {
    let root = Probe("")
    root.label.text = "漢字漢"
    let over = Label("xx")
    over.frame = Rect(x: 1, y: 0, width: 2, height: 1)
    root.view.addSubview(over)
    #expect(Stage(root).lines[1] == "  xx 漢")
  }
}
