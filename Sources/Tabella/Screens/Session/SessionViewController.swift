import ControllerKit
import Latin
import Library
import Study
import Tutor
import WordStore

/// What a drill and a review share: a progress bar, a card at a time, and the ways to answer it.
///
/// A subclass says how answers are rated, how far the session has come, and how it is summed up.
class SessionViewController: ViewController {
  enum Stage {
    /// A new word shows whole, before it is asked.
    case teaching(Turn)
    case asking(Turn)
    /// The answer shows, for the user to rate.
    case revealed(Exercise)
    /// An answer has been marked and recorded; the session is already at the next exercise.
    case marked(MarkedAnswer)
    case finished
  }

  /// Below this, options or a table take the row of the progress bar, and options go once one is
  /// picked.
  private static let roomyHeight = 16
  /// What wrapped options leave for the rest: the progress bar, and a card with five lines of text.
  private static let rowsAboveOptions = 8

  let study: any Session
  private(set) var stage = Stage.finished
  let ratingBar = RatingBar()
  let optionList = OptionList()
  let answerField = TextField()
  /// The lines of a table that have been entered.
  var typedLines: [String] = []
  /// The new words that have been shown. Showing one records nothing.
  private var taught: Set<Term.Key> = []
  private let progressView = ProgressView()
  private let pages = PageViewController()
  private let pageArea = ContainerView()
  private let verdictLabel = Label()

  init(session: any Session) {
    study = session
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
  override var keyCommands: [KeyCommand] { sessionCommands }

  override func viewDidLoad() {
    answerField.prompt = StyledText("› ", style: .selected)
    answerField.inputTransform = Spelling.expandingTypedMacrons
    answerField.onChange = { [unowned self] _ in showTableSoFar() }
    ratingBar.onChoose = { [unowned self] in try rate($0) }
    optionList.onPick = { [unowned self] in try pick($0) }
    view.addSubviews(progressView, pageArea, ratingBar, optionList, answerField, verdictLabel)
    embed(pages, in: pageArea)
    answerField.becomeFirstResponder()
    reportingErrors { try showCurrent(sliding: nil) }
  }

  override func viewDidLayoutSubviews() {
    let isMarked = if case .marked = stage { true } else { false }
    let isShort = view.bounds.height < Self.roomyHeight
    optionList.isHidden = optionList.options.isEmpty || (isMarked && isShort)
    let options = optionList.fit(in: view.bounds.inset(top: Self.rowsAboveOptions).size)
    verdictLabel.isHidden = !isMarked || !optionList.isHidden
    let rows: Int =
      switch stage {
      case .teaching, .finished: 0
      case _ where !optionList.isHidden: options.height
      default: study.answering == .selfMarked ? ratingRows : 1
      }
    progressView.frame = view.bounds.row(0)
    progressView.isHidden = isShort && (!optionList.isHidden || shown?.exercise.table != nil)
    pageArea.frame = view.bounds.inset(top: progressView.isHidden ? 0 : 1, bottom: rows)
    let underCard = view.bounds.rows(rows, under: card, in: pageArea.frame)
    ratingBar.frame = underCard
    let width = min(max(underCard.width - 4, options.width), view.bounds.width)
    optionList.frame = underCard.insetBy(dx: (underCard.width - width) / 2, dy: 0)
    answerField.frame = underCard.insetBy(dx: 1, dy: 0)
    verdictLabel.frame = answerField.frame
  }

  // MARK: Showing

  var card: CardController? { pages.viewControllers.first as? CardController }

  func showCurrent(sliding direction: PageViewController.NavigationDirection?) throws {
    let turn = try study.turn()
    (answerField.text, typedLines) = ("", [])
    (optionList.options, optionList.outcome) = ([], nil)
    guard let turn else { return try show(makeSummary(), at: .finished, sliding: direction) }
    let (exercise, term) = (turn.exercise, turn.exercise.term)
    if turn.isNewWord, !taught.contains(term.key) {
      let card = CardController(term: term, face: .teaching(exercise.linked), showsBack: false)
      card.onClick = { [unowned self] in try finishTeaching(term) }
      return show(card, at: .teaching(turn), sliding: direction)
    }
    if case .chosen(let choice) = turn.way { optionList.options = choice.options }
    optionList.areParses = exercise.question == .forms && !exercise.isAnsweredInLatin
    answerField.placeholder = exercise.placeholder()
    let card = CardController(term: term, face: CardFace(exercise), showsBack: false)
    card.onClick = { [unowned self] in try reveal() }
    show(card, at: .asking(turn), sliding: direction)
    showTableSoFar()
  }

  func finishTeaching(_ term: Term) throws {
    taught.insert(term.key)
    try showCurrent(sliding: .forward)
  }

  func showTableSoFar() {
    guard case .asking(let turn) = stage, case .typed = turn.way, let table = turn.exercise.table
    else { return }
    card?.face = CardFace(turn.exercise, table: table, typed: typedLines + [answerField.text])
  }

  func show(_ answer: MarkedAnswer) {
    card?.face = answer.face
    verdictLabel.text = answer.verdictLine
    enter(.marked(answer))
  }

  func show(
    _ page: ViewController, at stage: Stage,
    sliding direction: PageViewController.NavigationDirection?
  ) {
    pages.setViewControllers([page], direction: direction ?? .forward, animated: direction != nil)
    enter(stage)
  }

  func enter(_ stage: Stage) {
    self.stage = stage
    (ratingBar.isHidden, answerField.isHidden) = (true, true)
    switch stage {
    case .asking(let turn):
      if case .typed = turn.way { answerField.isHidden = false }
    case .revealed:
      ratingBar.isHidden = false
      card?.showsBack = true
    case .marked:
      card?.showsBack = true
    case .teaching, .finished:
      break
    }
    (progressView.progress, subtitle) = progress
  }
}
