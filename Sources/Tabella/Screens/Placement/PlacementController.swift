import ControllerKit
import Library
import Study
import Tutor

/// The placement quiz: a word and four meanings at a time, and at the end the offer to mark words.
final class PlacementController: ViewController {
  private let quiz: PlacementQuiz
  private let text = Label(alignment: .center)
  private let options = OptionList()
  private var knownCount = 0

  init(quiz: PlacementQuiz) throws {
    self.quiz = quiz
    super.init()
    title = "What do you know?"
    options.onPick = { [unowned self] in try answer($0) }
    try update()
  }

  override func viewDidLoad() {
    view.addSubviews(text, options)
  }

  override func viewDidLayoutSubviews() {
    let width = min(Self.sheetWidth, view.bounds.width)
    let above = text.height(forWidth: width)
    let area = view.bounds.centering(Size(width: width, height: above + 1 + options.options.count))
    text.frame = area.inset(bottom: area.height - above)
    // The options keep their left edge from word to word, so that the eye need not search.
    options.frame = area.inset(top: above + 1, left: max(0, width - 38) / 2)
  }

  override var keyCommands: [KeyCommand] {
    guard quiz.current != nil else {
      return [
        KeyCommand(.enter, title: knownCount > 0 ? "mark them" : "go on", priority: .required) {
          try self.quiz.accept()
          if self.knownCount > 0 {
            self.showNotice(.hint("Marked \(self.knownCount.of("word")) · `u` undoes that"))
          }
          self.dismiss()
        }
      ]
    }
    return options.keyCommands + [
      KeyCommand(
        .space, "0", title: "no idea", help: "I do not know this word", priority: .required
      ) {
        try self.answer(nil)
      }
    ]
  }

  private func answer(_ option: Int?) throws {
    try quiz.answer(option)
    try update()
  }

  private func update() throws {
    options.options = quiz.current?.choice.options ?? []
    subtitle = quiz.current == nil ? nil : quiz.progress
    if let exercise = quiz.current?.exercise {
      text.text =
        .hint("Please do not guess.") + "\n\n"
        + StyledText(exercise.prompt.onOneLine, style: .headword)
      return
    }
    knownCount = try quiz.knownTerms().count
    text.text =
      knownCount == 0
      ? StyledText("Best to start at the beginning", style: .headword) + "\n\n"
        + .hint("When you know a word, rate it Easy (`4`): it will seldom come back.")
      : StyledText("You know about \(knownCount) words", style: .headword) + "\n\n"
        + StyledText(
          """
          They are the first of “\(quiz.deck.name)”. Marked as known, they are not taught as new \
          in any deck, and count as known in texts.
          """, style: .secondary)
  }
}

extension RootViewController {
  var placementCommands: [KeyCommand] {
    guard term != nil else { return [] }
    return [
      KeyCommand("K", title: "placement", help: "Find out what I know", priority: .hidden) {
        self.present(try PlacementController(quiz: PlacementQuiz(in: self.library)))
      }
    ]
  }
}
