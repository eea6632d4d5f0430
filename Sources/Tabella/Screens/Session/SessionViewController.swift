import ControllerKit
import Latin
import Library
import Study
import Tutor
import WordStore

/// What a drill and a review share: a progress bar, a card at a time, and the keys to answer it.
///
/// A subclass says how answers are rated, how far the session has come, and how it is summed up.
class SessionViewController: ViewController {
  private enum Stage {
    case asking(Exercise)
    /// The answer shows, for the user to rate.
    case revealed(Exercise)
    /// A typed answer has been marked and recorded; the session is already at the next exercise.
    case marked(MarkedAnswer)
    case finished
  }

  private let session: any Session
  private var stage = Stage.finished
  private let progressView = ProgressView()
  private let pages = PageViewController()
  private let pageArea = ContainerView()
  private let ratingBar = RatingBar()
  private let answerField = TextField()
  private let verdictLabel = Label()

  init(session: any Session) {
    self.session = session
    super.init()
  }

  // MARK: For subclasses

  /// From 0 to 1, and the same in words.
  var progress: (share: Double, text: String) { (0, "") }

  /// The rows that the ratings take under the card.
  var ratingRows: Int { 1 }

  /// The keys of the last page.
  var summaryCommands: [KeyCommand] { [] }

  /// The ways to rate the current exercise.
  func ratings() throws -> [RatingBar.Choice] { [] }

  /// The page that follows the last card.
  func makeSummary() throws -> ViewController { ViewController() }

  /// Ends this session's screen, and presents another in its place.
  func giveWay(to next: SessionViewController) {
    let presenter = presentingViewController
    dismiss(animated: false)
    presenter?.present(next)
  }

  // MARK: Lifecycle

  override var supportedOrientations: Set<Orientation> { [.landscape] }

  override func viewDidLoad() {
    answerField.prompt = StyledText("› ", style: .selected)
    answerField.inputTransform = Spelling.expandingTypedMacrons
    ratingBar.onChoose = { [unowned self] in try rate($0) }
    view.addSubviews(progressView, pageArea, ratingBar, answerField, verdictLabel)
    embed(pages, in: pageArea)
    answerField.becomeFirstResponder()
    reportingErrors { try showCurrent(sliding: nil) }
  }

  override func viewDidLayoutSubviews() {
    let rows = card == nil ? 0 : session.answering == .typed ? 1 : ratingRows
    progressView.frame = view.bounds.row(0)
    pageArea.frame = view.bounds.inset(top: 1, bottom: rows)
    let underCard = view.bounds.rows(rows, under: card, in: pageArea.frame)
    ratingBar.frame = underCard
    answerField.frame = underCard.insetBy(dx: 1, dy: 0)
    verdictLabel.frame = answerField.frame
  }

  // MARK: Keys

  override var keyCommands: [KeyCommand] {
    let quit = KeyCommand("q", title: "quit", help: "Quit, and go on next time", priority: .low) {
      self.window?.application?.terminate()
    }
    return stageCommands + correctionCommands + [quit]
  }

  private var stageCommands: [KeyCommand] {
    switch stage {
    case .asking(let exercise) where session.answering == .typed:
      let answer = KeyCommand(.enter, title: "answer", priority: .high) {
        try self.submit(exercise)
      }
      return [answer] + (card?.scrollCommands ?? [])
    case .asking:
      return [KeyCommand(.space, .enter, title: "show the answer", priority: .high, action: reveal)]
    case .revealed:
      return ratingBar.keyCommands
    case .marked(let answer):
      return [
        KeyCommand(.enter, .space, title: "go on", priority: .high) {
          try self.showCurrent(sliding: .forward)
        },
        KeyCommand("o", title: "overrule", help: "Overrule the verdict", priority: .high) {
          try self.overrule(answer)
        },
      ]
    case .finished:
      return summaryCommands
    }
  }

  private var correctionCommands: [KeyCommand] {
    var commands: [KeyCommand] = []
    if session.canUndo {
      // While `u` is text, nobody would guess the key that takes its place.
      commands.append(
        KeyCommand(
          "u", .control("b"), title: "undo", help: "Undo the last answer",
          priority: answerField.isHidden ? .normal : .high, action: undo))
    }
    guard let card else { return commands }
    return commands + [
      KeyCommand("e", title: "edit", help: "Edit this word", priority: .low) {
        self.present(
          TermEditorController(editing: card.term, library: self.session.library, delegate: self))
      },
      KeyCommand("x", title: "suspend", help: "Suspend this word", priority: .low, action: suspend),
    ]
  }

  // MARK: Answering

  private func reveal() throws {
    guard case .asking(let exercise) = stage, session.answering != .typed else { return }
    ratingBar.choices = try ratings()
    enter(.revealed(exercise))
  }

  private func rate(_ rating: Rating) throws {
    try session.answer(rating)
    try showCurrent(sliding: .forward)
  }

  private func submit(_ exercise: Exercise) throws {
    let typed = answerField.text
    guard let verdict = try session.submit(typed) else { return }
    answerField.text = ""
    guard verdict.result != .tryAgain else {
      card?.face = CardFace(exercise, remarks: verdict.remarks)
      return
    }
    show(MarkedAnswer(exercise: exercise, typed: typed, verdict: verdict))
  }

  private func overrule(_ answer: MarkedAnswer) throws {
    var answer = answer
    answer.isOverruled.toggle()
    try session.overrule(as: answer.rating)
    show(answer)
  }

  private func undo() throws {
    let isSameCard = if case .marked = stage { true } else { false }
    try session.undo()
    try showCurrent(sliding: isSameCard ? nil : .reverse)
  }

  private func suspend() throws {
    if case .marked = stage { try session.suspendLastAnswered() } else { try session.suspend() }
    showNotice(
      .hint("The word is suspended. `\(session.answering == .typed ? "ctrl-b" : "u")` undoes that.")
    )
    try showCurrent(sliding: .forward)
  }

  /// Shows the card afresh after its term was edited, or goes on if it was deleted.
  func termDidChange() throws {
    try session.refresh()
    guard let key = card?.term.key, let term = try session.library.store.term(key) else {
      return try showCurrent(sliding: .forward)
    }
    switch stage {
    case .marked(let answer):
      let face = CardFace.studying(
        term, entry: session.library.entry(of: term.wording), showsForms: true)
      pages.setViewControllers(
        [CardController(term: term, face: face, showsBack: true)], animated: false)
      enter(.marked(answer))
    case .revealed where session.current?.term.key == key:
      try showCurrent(sliding: nil)
      try reveal()
    default:
      try showCurrent(sliding: nil)
    }
  }

  // MARK: Showing

  private var card: CardController? { pages.viewControllers.first as? CardController }

  private func showCurrent(sliding direction: PageViewController.NavigationDirection?) throws {
    let exercise = session.current
    answerField.text = ""
    answerField.placeholder = exercise?.placeholder ?? ""
    pages.setViewControllers(
      [try exercise.map(makeCard) ?? makeSummary()], direction: direction ?? .forward,
      animated: direction != nil)
    enter(exercise.map(Stage.asking) ?? .finished)
  }

  private func makeCard(for exercise: Exercise) -> ViewController {
    let card = CardController(term: exercise.term, face: CardFace(exercise), showsBack: false)
    card.onClick = { [unowned self] in try reveal() }
    return card
  }

  private func show(_ answer: MarkedAnswer) {
    card?.face = answer.face
    verdictLabel.text = answer.verdictLine
    enter(.marked(answer))
  }

  private func enter(_ stage: Stage) {
    self.stage = stage
    for view in [ratingBar, answerField, verdictLabel] { view.isHidden = true }
    switch stage {
    case .asking:
      answerField.isHidden = session.answering != .typed
    case .revealed:
      ratingBar.isHidden = false
      card?.showsBack = true
    case .marked:
      verdictLabel.isHidden = false
      card?.showsBack = true
    case .finished:
      break
    }
    (progressView.progress, subtitle) = progress
  }
}

extension SessionViewController: TermEditorDelegate {
  func termEditor(_ editor: TermEditorController, didSave term: Term.Key) throws {
    try termDidChange()
  }

  func termEditor(_ editor: TermEditorController, didDelete term: Term) throws {
    try termDidChange()
  }
}
