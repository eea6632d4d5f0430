import ControllerKit
import Testing

struct TextFieldTests {
  private let root = Probe("")
  private let field = TextField()
  private let stage: Stage

  init() {
    root.label.text = ""
    field.frame = Rect(x: 0, y: 0, width: 8, height: 1)
    root.view.addSubview(field)
    field.becomeFirstResponder()
    stage = Stage(root)
  }

  @Test func `printable keys are text, and hide the commands that share them`() {
    root.commands = [KeyCommand("?", .f1, title: "help") { Issue.record("The key was not typed.") }]
    stage.type("h?")
    #expect(field.text == "h?")
    #expect(stage.lines[11] == " F1 help")
  }

  @Test func `the cursor moves and edits by whole characters`() {
    stage.type("re\u{304}gx")
    stage.press(.left, .backspace, .home, .delete, "l")
    #expect(field.text == "lēx")
    #expect(stage.terminal.frame.cursor == Point(x: 2, y: 1))
  }

  @Test func `long text scrolls to keep the cursor in view`() {
    stage.type("one two three")
    #expect(stage.lines[1] == " … three")
    stage.press(.control("w"))
    #expect(field.text == "one two ")
  }

  @Test func `hooks rewrite and complete what is typed`() {
    var changes: [String] = []
    field.inputTransform = { $0.hasSuffix("a_") ? $0.dropLast(2) + "ā" : $0 }
    field.completion = { $0 + "ter" }
    field.onChange = { changes.append($0) }
    stage.type("ma_")
    stage.press(.left, .tab)
    #expect(changes == ["m", "ma", "mā", "māter"])
  }
}
