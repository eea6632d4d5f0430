import ControllerKit
import Latin
import Library
import Study
import WordStore

/// Hears which word the user chose from the vocabulary.
protocol VocabularyListDelegate: AnyObject {
  func vocabularyList(_ list: VocabularyListController, didChoose term: Term) throws
}

/// A deck from A to Z with a letter index, which a search filters as it is typed.
final class VocabularyListController: ViewController {
  /// How the list first shows.
  enum Opening {
    case atTop
    case at(Term)
    /// With the search field open; leaving the search then leaves the list.
    case searching
  }

  static let identifier = "vocabulary"

  private let deck: Deck
  private let opening: Opening
  private let library: Library
  private weak var delegate: (any VocabularyListDelegate)?
  private let tableView = TableView()
  private let searchField = TextField()
  private var alphabet: Alphabet?
  /// Nil while the search field is closed or blank.
  private var search: Search?
  /// The selection in the whole list, kept during a search and across a restart.
  private var placeInAlphabet: IndexPath?

  init(deck: Deck, opening: Opening, library: Library, delegate: any VocabularyListDelegate) {
    self.deck = deck
    self.opening = opening
    self.library = library
    self.delegate = delegate
    super.init()
    title = "\(deck.name) · Vocabulary"
    restorationIdentifier = Self.identifier
    if case .searching = opening { isSearching = true } else { isSearching = false }
  }

  private var isSearching: Bool {
    get { !searchField.isHidden }
    set { searchField.isHidden = !newValue }
  }

  /// In a narrow frame a row has the headword alone, which leaves the room to the meaning.
  private var showsWholeEntries: Bool { view.bounds.width >= 76 }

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
    guard alphabet == nil else { return }
    reportingErrors {
      alphabet = try Alphabet(deck.key, in: library)
      if case .at(let term) = opening, let (section, row) = try alphabet?.place(of: term) {
        placeInAlphabet = IndexPath(row: row, section: section)
      }
      try updateSearch()
    }
  }

  override func viewDidLayoutSubviews() {
    searchField.frame = view.bounds.row(0)
    tableView.frame = view.bounds.inset(top: !isSearching ? 0 : view.bounds.height > 12 ? 2 : 1)
    tableView.detailColumn =
      showsWholeEntries ? view.bounds.width / 2 - 2 : max(15, view.bounds.width / 3)
    tableView.footerHeight = view.bounds.height >= 18 ? 4 : 2
    if search == nil { placeInAlphabet = tableView.indexPathForSelectedRow }
  }

  override var keyCommands: [KeyCommand] {
    guard isSearching else {
      let search = KeyCommand(
        "/", title: "search", help: "Search in Latin or meaning", priority: .high
      ) {
        self.isSearching = true
      }
      return tableView.keyCommands + [search]
    }
    if case .searching = opening { return tableView.keyCommands }
    let cancel = KeyCommand(.escape, title: "cancel", help: "End the search", priority: .high) {
      self.isSearching = false
      self.searchField.text = ""
      try self.updateSearch()
    }
    return tableView.keyCommands + [cancel]
  }

  // MARK: Searching

  /// Shows the first page of the matches at once, and finds the rest while no key waits.
  private func updateSearch() throws {
    search = try Search(searchField.text, in: deck.key, of: library)
    reloadTable()
    tableView.selectRow(
      at: (search == nil ? placeInAlphabet : nil) ?? IndexPath(row: 0), centered: true)
    guard let search, !search.isComplete else { return cancelIdleWork() }
    performWhenIdle { [unowned self] in
      try search.advance()
      reloadTable()
      return search.isComplete ? .finished : .unfinished
    }
  }

  private func reloadTable() {
    tableView.reloadData()
    guard let search else {
      subtitle = deck.termCount.of("word")
      tableView.emptyText = "This deck has no words.\n" + .hint("Press `esc`, then `a` to add one.")
      return
    }
    subtitle = search.isComplete ? "\(search.count) found" : "\(search.count) so far"
    tableView.emptyText =
      search.isComplete
      ? "No word matches.\n" + .hint("Try fewer letters, or press `esc`.") : .hint("Searching…")
  }

  // MARK: State restoration

  override func encodeRestorableState(with state: inout RestorableState) {
    state["search"] = isSearching ? searchField.text : nil
    state["section"] = placeInAlphabet.map { String($0.section) }
    state["row"] = placeInAlphabet.map { String($0.row) }
  }

  override func decodeRestorableState(with state: RestorableState) {
    isSearching = state["search"] != nil
    searchField.text = state["search"] ?? ""
    if let section = Int(state["section"] ?? ""), let row = Int(state["row"] ?? "") {
      placeInAlphabet = IndexPath(row: row, section: section)
    }
  }
}

extension VocabularyListController: TableViewDataSource, TableViewDelegate {
  func numberOfSections(in tableView: TableView) -> Int {
    search == nil ? alphabet?.sections.count ?? 0 : 1
  }

  func tableView(_ tableView: TableView, numberOfRowsInSection section: Int) -> Int {
    search?.count ?? alphabet?.sections[section].count ?? 0
  }

  func tableView(_ tableView: TableView, titleForHeaderInSection section: Int) -> String? {
    search == nil ? alphabet?.sections[section].initial.letters : nil
  }

  func sectionIndexTitles(for tableView: TableView) -> [String] {
    search == nil ? alphabet?.sections.map(\.initial.letters) ?? [] : []
  }

  func tableView(_ tableView: TableView, cellForRowAt indexPath: IndexPath) throws -> TableViewCell
  {
    guard let term = try term(at: indexPath) else { return TableViewCell(text: "") }
    let meaning = StyledText(term.meaning.onOneLine)
    var cell = TableViewCell(text: .latin(of: term, whole: showsWholeEntries), detail: meaning)
    cell.footer = StyledText(term.latin.onOneLine, style: .strong)
    if tableView.footerHeight > 2 { cell.footer += "\n" + meaning }
    return cell
  }

  func tableView(_ tableView: TableView, didSelectRowAt indexPath: IndexPath) throws {
    if let term = try term(at: indexPath) { try delegate?.vocabularyList(self, didChoose: term) }
  }

  private func term(at indexPath: IndexPath) throws -> Term? {
    if let search { return try search.term(at: indexPath.row) }
    return try alphabet?.term(section: indexPath.section, row: indexPath.row)
  }
}

extension Initial {
  /// J sorts with I and V with U, and a reader looking for either should find it in the index.
  fileprivate var letters: String { ["I": "IJ", "U": "UV"][title] ?? title }
}
