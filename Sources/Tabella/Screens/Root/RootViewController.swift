import ControllerKit
import Library
import Study
import WordStore

/// The cards of the current deck, a page each, and the way to every other screen.
final class RootViewController: ViewController {
  let library: Library
  /// Nil only when there are no decks.
  private(set) var deck: Deck?
  /// Where the card in view stands in its deck.
  private(set) var place: Place?
  var outlook = Outlook.unknown
  var keepsMeaningShown = false
  var showsForms = true
  var bookmarks = Bookmarks()
  /// For each deck, the start of the last lesson to which the cards have followed the learner.
  var followed = Bookmarks()
  var drillHabit = DrillSetupController.Habit()
  /// The deck that was open when the state was saved.
  var restoredDeck: Deck.Key?

  private let pages = PageViewController()
  private let pageArea = ContainerView()
  private let outlookLabel = Label(alignment: .center)
  private var dayShown: StudyDay?
  private let emptyState = TextView()

  init(library: Library) throws {
    self.library = library
    deck = try library.currentDeck()
    super.init()
    restorationIdentifier = "cards"
  }

  var card: CardController? { pages.viewControllers.first as? CardController }
  /// The term in view; nil in an empty deck.
  var term: Term? { card?.term }

  // MARK: Lifecycle

  override var supportedOrientations: Set<Orientation> { [.landscape] }

  override func viewDidLoad() {
    pages.dataSource = self
    pages.delegate = self
    emptyState.textAlignment = .center
    emptyState.centersVertically = true
    view.addSubviews(emptyState, pageArea, outlookLabel)
    embed(pages, in: pageArea)
  }

  override func viewWillAppear() {
    reportingErrors(reload)
  }

  override func viewWillLayoutSubviews() {
    // The program may have stood open overnight.
    if dayShown != library.today { reportingErrors(reload) }
  }

  override func viewDidLayoutSubviews() {
    let lines = outlook.lines(fitting: view.bounds.size)
    pageArea.frame = view.bounds.inset(bottom: lines.count)
    emptyState.frame = pageArea.frame.centering(CardView.usualSize(in: pageArea.frame.size))
    emptyState.isHidden = card != nil
    outlookLabel.text = lines.joined(separator: "\n")
    let top = view.bounds.rows(lines.count, under: card, in: pageArea.frame).minY
    outlookLabel.frame = Rect(x: 0, y: top, width: view.bounds.width, height: lines.count)
  }

  override var keyCommands: [KeyCommand] { cardCommands + screenCommands }

  // MARK: Showing cards

  /// Reads the current deck, its card and the settings again. Call it when a sheet has changed them.
  func reload() throws {
    dayShown = library.today
    window?.animatesTransitions = library.settings.animates
    let current = try library.currentDeck()
    let formerIndex = current?.key == deck?.key ? place?.index : nil
    deck = current
    try show(deck.flatMap { try termToResume(in: $0, near: formerIndex ?? 0) })
    try updateOutlook(followsLearner: true)
  }

  /// Goes to a term's card, in whichever deck it is.
  func open(_ key: Term.Key) throws {
    guard let term = try library.store.term(key), let deck = try library.store.deck(term.deck)
    else { return try reload() }
    bookmarks[deck.key] = key
    try open(deck)
    try updateOutlook(followsLearner: false)
  }

  /// Goes to the card at which a deck was left.
  func open(_ deck: Deck) throws {
    try library.makeCurrent(deck)
    try reload()
  }

  /// Slides to the card at an index of the deck, if there is one.
  func turn(to index: Int) throws {
    guard let place, index != place.index, let page = try page(at: index) else { return }
    pages.setViewControllers(
      [page], direction: index > place.index ? .forward : .reverse, animated: true)
    try cardDidChange()
  }

  func face(of term: Term) throws -> CardFace {
    var face = CardFace.studying(library.linked(term), showsForms: showsForms)
    face.status = try status(of: term)
    return face
  }

  private func status(of term: Term) throws -> String {
    if term.isSuspended { return "suspended" }
    guard let days = try library.daysUntilDue(term.key) else {
      return try library.isMarkedAsKnown(term) ? "known" : ""
    }
    let isHard = try library.store.standings(of: term.key).contains(where: \.isHard)
    return isHard ? "hard · H helps" : "due \(days.daysFromToday)"
  }

  /// The bookmarked term, or if that is gone the one that has taken its place.
  private func termToResume(in deck: Deck, near index: Int) throws -> Term? {
    if let term = try bookmarks[deck.key].flatMap(library.store.term), term.deck == deck.key {
      return term
    }
    return try library.store.term(at: min(index, deck.termCount - 1), in: deck.key)
  }

  func show(_ term: Term?) throws {
    let page = try term.map(makePage)
    if let card, card.term.key == term?.key { page?.showsBack = card.showsBack }
    pages.setViewControllers(page.map { [$0] } ?? [], animated: false)
    try cardDidChange()
  }

  private func page(at index: Int) throws -> CardController? {
    try deck.flatMap { try library.store.term(at: index, in: $0.key) }.map(makePage)
  }

  private func makePage(for term: Term) throws -> CardController {
    let page = CardController(term: term, face: try face(of: term), showsBack: keepsMeaningShown)
    page.onClick = { [unowned page] in page.showsBack.toggle() }
    return page
  }

  private func cardDidChange() throws {
    place = try term.flatMap { try library.store.place(of: $0.key) }
    if let term { bookmarks[term.deck] = term.key }
    title = [deck?.name ?? "Tabella", term?.lesson?.title].compactMap(\.self).joined(
      separator: " · ")
    subtitle = place.map { "\($0.index + 1) / \(deck?.termCount ?? 0)" }
    emptyState.setText(
      deck == nil
        ? "There are no decks.\n\n"
          + .hint("Press `i` to import a word list,\nor `o` to start a deck.")
        : "This deck has no words yet.\n\n"
          + .hint("Press `a` to add one, `i` to import a list, or `o` to open another deck."))
  }

  // MARK: State restoration

  override func encodeRestorableState(with state: inout RestorableState) {
    state["deck"] = deck.map { String($0.key.rawValue) }
    state["bookmarks"] = bookmarks.description
    state["followed"] = followed.description
    state["meaning"] = String(keepsMeaningShown)
    state["forms"] = String(showsForms)
    state["ask"] = drillHabit.question.rawValue
    state.answering = drillHabit.answering
  }

  override func decodeRestorableState(with state: RestorableState) {
    restoredDeck = state["deck"].flatMap { Int($0) }.map(Deck.Key.init)
    bookmarks = Bookmarks(state["bookmarks"] ?? "")
    followed = Bookmarks(state["followed"] ?? "")
    keepsMeaningShown = state["meaning"] == "true"
    showsForms = state["forms"] != "false"
    drillHabit.question = state["ask"].flatMap(Question.init) ?? .meaning
    drillHabit.answering = state.answering
  }

  override func viewController(withRestorationIdentifier identifier: String, state: RestorableState)
    throws -> ViewController?
  {
    try restoredScreen(identifier, state: state)
  }
}

extension RootViewController: PageViewControllerDataSource, PageViewControllerDelegate {
  func pageViewController(
    _ pageViewController: PageViewController, viewControllerBefore viewController: ViewController
  ) throws -> ViewController? {
    try place.flatMap { try page(at: $0.index - 1) }
  }

  func pageViewController(
    _ pageViewController: PageViewController, viewControllerAfter viewController: ViewController
  ) throws -> ViewController? {
    try place.flatMap { try page(at: $0.index + 1) }
  }

  func pageViewControllerDidTurnPage(_ pageViewController: PageViewController) throws {
    try cardDidChange()
  }
}
