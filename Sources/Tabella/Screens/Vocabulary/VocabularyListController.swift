import ControllerKit
import Latin
import Library
import Study
import WordStore

/// Hears what the user chose from the vocabulary.
protocol VocabularyListDelegate: AnyObject {
  func vocabularyList(_ list: VocabularyListController, didChoose term: Term) throws
  func vocabularyList(_ list: VocabularyListController, wantsDrillOf terms: [Term.Key]) throws
}

/// A deck as a list to search, sort and filter, in which words are ticked and changed together.
final class VocabularyListController: ViewController {
  /// How the list first shows.
  enum Opening {
    case atTop
    case at(Term)
    /// With the search field open; leaving the search then leaves the list.
    case searching
  }

  static let identifier = "vocabulary"

  let library: Library
  let opening: Opening
  let tableView = TableView()
  let searchField = TextField()
  weak var delegate: (any VocabularyListDelegate)?
  private(set) var deck: Deck
  private(set) var rows = VocabularyRows.arranged([])
  var arrangement = Arrangement()
  /// The ticks outlast searches and filters, so that words can be gathered from several.
  var ticked: Set<Term.Key> = []

  /// The rows without a search; nil until they are first read.
  private var wholeList: VocabularyRows?
  /// The selection in the whole list, kept during a search and across a restart.
  private var placeInWholeList: IndexPath?
  private var showsWholeList = true

  init(deck: Deck, opening: Opening, library: Library, delegate: any VocabularyListDelegate) {
    self.deck = deck
    self.opening = opening
    self.library = library
    self.delegate = delegate
    super.init()
    restorationIdentifier = Self.identifier
    if case .searching = opening { isSearching = true } else { isSearching = false }
  }

  var isSearching: Bool {
    get { !searchField.isHidden }
    set { searchField.isHidden = !newValue }
  }

  /// In a narrow frame a row has the headword alone, which leaves the room to the meaning.
  var showsWholeEntries: Bool { view.bounds.width >= 76 }

  // MARK: Lifecycle

  override var supportedOrientations: Set<Orientation> { [.portrait] }

  override func viewDidLoad() {
    tableView.dataSource = self
    tableView.delegate = self
    searchField.prompt = StyledText("/ ", style: .accent)
    searchField.placeholder = "Latin or meaning"
    searchField.inputTransform = Spelling.expandingTypedMacrons
    searchField.onChange = { [unowned self] _ in try updateSearch() }
    view.addSubviews(searchField, tableView)
    // While the field is hidden, the keys fall to this controller.
    searchField.becomeFirstResponder()
  }

  override func viewWillAppear() {
    guard wholeList == nil else { return }
    reportingErrors {
      let alphabet = try Alphabet(deck.key, in: library)
      wholeList = .alphabet(alphabet)
      if case .at(let term) = opening, let (section, row) = try alphabet.place(of: term) {
        placeInWholeList = IndexPath(row: row, section: section)
      }
      try updateSearch()
    }
  }

  override func viewDidLayoutSubviews() {
    searchField.frame = view.bounds.row(0)
    tableView.frame = view.bounds.inset(top: !isSearching ? 0 : view.bounds.height > 12 ? 2 : 1)
    tableView.detailColumn =
      (showsWholeEntries ? view.bounds.width / 2 - 2 : max(15, view.bounds.width / 3))
      + (ticked.isEmpty ? 0 : 4)
    tableView.footerHeight = view.bounds.height >= 18 ? 4 : 2
    if showsWholeList { placeInWholeList = tableView.indexPathForSelectedRow }
    updateTitles()
  }

  override var keyCommands: [KeyCommand] { listCommands }

  // MARK: Rows

  /// Reads the deck again after a change, and stays on the same row.
  func reload() throws {
    guard let deck = try library.store.deck(deck.key) else { return dismiss() }
    self.deck = deck
    wholeList =
      arrangement == Arrangement()
      ? .alphabet(try Alphabet(deck.key, in: library))
      : .arranged(try library.store.terms(in: deck.key, arranged: arrangement))
    try updateSearch(selecting: tableView.indexPathForSelectedRow)
  }

  /// Shows the first page of the matches at once, and finds the rest while no key waits.
  func updateSearch(selecting kept: IndexPath? = nil) throws {
    let search = try Search(searchField.text, in: deck.key, of: library)
    showsWholeList = search == nil
    show(search.map(VocabularyRows.found) ?? wholeList ?? rows)
    let row = kept ?? (showsWholeList ? placeInWholeList : nil) ?? IndexPath(row: 0)
    tableView.selectRow(at: row, centered: kept == nil)
    guard let search else { return cancelIdleWork() }
    performWhenIdle { [unowned self] in
      if !search.isComplete { try search.advance() }
      tableView.reloadData()
      if search.isComplete, search.count == 0 { try searchElsewhere() }
      return search.isComplete ? .finished : .unfinished
    }
  }

  private func searchElsewhere() throws {
    let search = try WiderSearch(searchField.text, outside: deck.key, of: library)
    show(.elsewhere(search))
    performWhenIdle { [unowned self] in
      try search.advance()
      tableView.reloadData()
      return search.isComplete ? .finished : .unfinished
    }
  }

  private func show(_ rows: VocabularyRows) {
    self.rows = rows
    tableView.reloadData()
  }

  private func updateTitles() {
    let facts = showsWholeList ? arrangement.facts : []
    title = ([deck.name] + (facts.isEmpty ? ["Vocabulary"] : facts)).joined(separator: " · ")
    switch rows {
    case .alphabet, .arranged:
      subtitle = rows.count.of("word")
      tableView.emptyText =
        deck.termCount == 0
        ? "This deck has no words.\n" + .hint("Press `a` to add one.")
        : "No word fits the filter.\n" + .hint("Press `s` to change it.")
    case .found(let search):
      subtitle = search.isComplete ? "\(search.count) found" : "\(search.count) so far"
      tableView.emptyText = .hint("Searching…")
    case .elsewhere(let search):
      subtitle = "none here"
      tableView.emptyText =
        search.isComplete
        ? "No word matches.\n" + .hint("Try fewer letters, or press `esc`.") : .hint("Searching…")
    }
    if !ticked.isEmpty { subtitle = "\(ticked.count) ticked" }
  }

  // MARK: State restoration

  override func encodeRestorableState(with state: inout RestorableState) {
    state["search"] = isSearching ? searchField.text : nil
    guard arrangement == Arrangement() else { return }
    state["section"] = placeInWholeList.map { String($0.section) }
    state["row"] = placeInWholeList.map { String($0.row) }
  }

  override func decodeRestorableState(with state: RestorableState) {
    isSearching = state["search"] != nil
    searchField.text = state["search"] ?? ""
    if let section = Int(state["section"] ?? ""), let row = Int(state["row"] ?? "") {
      placeInWholeList = IndexPath(row: row, section: section)
    }
  }
}
