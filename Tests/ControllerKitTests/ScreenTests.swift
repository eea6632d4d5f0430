import ControllerKit
import Testing

struct ScreenTests {
  @Test func `a sheet floats over its presenter, whose toolbar shows the sheet's keys`() {
    let root = Probe("Root")
    root.subtitle = "1 / 2"
    root.commands = [KeyCommand("x", title: "hidden by the sheet") {}]
    let stage = Stage(root)
    root.present(Probe("Sheet", style: .formSheet))
    stage.send()
    #expect(
      stage.screen == """
         Root                             1 / 2


                  ╭─ Sheet ──────────╮
                  │                  │
                  │ view of Sheet    │
                  │                  │
                  ╰──────────────────╯



         esc back
        """)
  }

  @Test func `a narrow toolbar drops its least important items and keeps help`() {
    let root = Probe("Root")
    root.commands = [
      KeyCommand(.left, title: "turn") {}, KeyCommand(.right, title: "turn") {},
      KeyCommand("s", title: "statistics", priority: .low) {},
      KeyCommand("v", title: "vocabulary") {}, KeyCommand("d", title: "drill", priority: .high) {},
      KeyCommand("z", title: "secret", priority: .hidden) {},
    ]
    let stage = Stage(root, columns: 80, rows: 12)
    stage.application.globalKeyCommands = { _ in
      [KeyCommand("?", title: "help", priority: .required) {}]
    }
    stage.send()
    #expect(stage.lines[11] == " ←→ turn  s statistics  v vocabulary  d drill  ? help")
    stage.resize(columns: 40, rows: 12)
    #expect(stage.lines[11] == " ←→ turn  v vocabulary  d drill  ? help")
  }

  @Test func `a click on the toolbar gives the command under it`() {
    var given: [String] = []
    let root = Probe("Root")
    root.commands = [
      KeyCommand(.left, title: "turn") { given.append("left") },
      KeyCommand(.right, title: "turn") { given.append("right") },
      KeyCommand("d", title: "drill") { given.append("drill") },
    ]
    let stage = Stage(root)
    for x in [1, 2, 8, 13, 30] { stage.send(.click(Point(x: x, y: 11))) }
    #expect(given == ["left", "right", "drill"])
  }

  @Test(arguments: [
    (Orientation.portrait, Size(width: 200, height: 30), Rect(x: 70, y: 0, width: 59, height: 30)),
    (.portrait, Size(width: 80, height: 12), Rect(x: 20, y: 0, width: 40, height: 12)),
    (.landscape, Size(width: 50, height: 60), Rect(x: 0, y: 17, width: 50, height: 25)),
    (.landscape, Size(width: 80, height: 24), Rect(x: 0, y: 0, width: 80, height: 24)),
  ])
  func `a screen takes the largest centred frame of its shape`(
    orientation: Orientation, window: Size, frame: Rect
  ) {
    let root = Probe("Root")
    root.orientations = [orientation]
    let stage = Stage(root, columns: window.width, rows: window.height)
    #expect(root.view.superview?.frame == frame)
    #expect(stage.lines[frame.minY] == String(repeating: " ", count: frame.minX + 1) + "Root")
  }

  @Test func `a tiny window says so, takes no keys, and loses nothing`() {
    var presses = 0
    let root = Probe("Root")
    root.commands = [KeyCommand("x", title: "count") { presses += 1 }]
    let stage = Stage(root)
    let before = stage.screen
    for (columns, rows) in [(0, 0), (1, 1), (0, 30), (39, 12), (24, 1)] {
      stage.resize(columns: columns, rows: rows)
      stage.press("x")
    }
    #expect(stage.screen == " Too small: needs 40×12")
    stage.resize(columns: 40, rows: 12)
    #expect(stage.screen == before && presses == 0)
  }

  @Test(arguments: 0...3, 0...3)
  func `every view draws inside a tiny frame`(width: Int, height: Int) {
    let (textView, field, bar) = (TextView(), TextField(), ProgressView())
    textView.setText("many words 漢字 to wrap")
    field.text = "漢字 typed"
    bar.progress = 0.5
    let table = TableView()
    table.emptyText = "Nothing here"
    let root = ViewController()
    for view in [textView, field, bar, table, Label("漢字 in a label")] {
      view.frame = Rect(x: 0, y: 0, width: width, height: height)
      root.view.addSubview(view)
    }
    field.becomeFirstResponder()
    let lines = Stage(root).lines
    #expect(lines.allSatisfy { $0.cellWidth <= 1 + width })
    #expect(lines[(1 + height)...].allSatisfy { $0.isEmpty })
  }

  @Test func `a split controller's second pane is beside the first, under it, or a popover`() {
    let split = SplitViewController(primary: Probe("text"), secondary: Probe("gloss"))
    split.popoverSourceRect = { Rect(x: 8, y: 0, width: 4, height: 1) }
    let stage = Stage(split, columns: 64, rows: 12)
    #expect(stage.lines[1] == " view of text                          │ view of gloss")
    stage.resize(columns: 40, rows: 12)
    #expect(stage.lines[1] == " view of text" && stage.lines[7] == " view of gloss")
    stage.resize(columns: 40, rows: 30)
    #expect(
      stage.lines[2...5] == [
        " view of text", " ╭─────────┴────────╮", " │ view of gloss    │", " ╰──────────────────╯",
      ])
  }

  @Test func `long text scrolls with keys and the wheel, and stops at its end`() {
    let root = ViewController()
    let textView = TextView()
    textView.setText(StyledText((1...20).map(String.init).joined(separator: "\n")))
    textView.frame = Rect(x: 0, y: 0, width: 5, height: 4)
    root.view.addSubview(textView)
    textView.becomeFirstResponder()
    let stage = Stage(root)
    stage.press("j")
    #expect(stage.lines[1...2] == [" 2   ┃", " 3   │"])
    for _ in 0..<9 { stage.send(.scroll(1, at: .zero)) }
    #expect(stage.lines[3...4] == [" 19  │", " 20  ┃"])
  }
}
