import ControllerKit
import Library
import WordLists

/// Shows how a file was read and what importing it would do, and lets the user correct both.
final class ImportPreviewController: ViewController {
  private let opened: OpenedFile
  private let library: Library
  private let didImport: (_ summary: String) throws -> Void
  private let columnsView = ColumnsView()
  private let details = TextView()
  private let progressView = ProgressView()
  private var file: ListFile
  private var options = ImportOptions()
  private var reading = ListReader.Options()
  /// The roles that `file` was read with.
  private var rolesRead: [ColumnRole] = []
  private var hasGoneTerms = false

  init(path: String, library: Library, didImport: @escaping (_ summary: String) throws -> Void)
    throws
  {
    self.library = library
    self.didImport = didImport
    opened = try library.openList(at: path)
    file = try opened.preview(ListReader.Options())
    super.init()
    title = file.title.split(separator: "/").last.map(String.init)
  }

  override func viewDidLoad() {
    view.addSubviews(columnsView, details, progressView)
    columnsView.onRoleChange = { [unowned self] in forecast() }
    progressView.isHidden = true
    details.becomeFirstResponder()
    details.setText(.hint("Trying the import out…"))
    showColumns()
    forecast()
  }

  override func viewDidLayoutSubviews() {
    let isRoomy = view.bounds.height >= 14
    let area = view.bounds.centering(
      Size(width: min(120, view.bounds.width - 2), height: view.bounds.height)
    )
    .inset(top: isRoomy ? 1 : 0)
    let rows =
      columnsView.columns.isEmpty ? 0 : min(columnsView.contentHeight, max(5, area.height / 2))
    columnsView.frame = Rect(origin: area.origin, size: Size(width: area.width, height: rows))
    details.frame = area.inset(top: rows == 0 ? 0 : rows + 1)
    progressView.frame = details.frame.row(2)
  }

  // MARK: Keys

  override var keyCommands: [KeyCommand] {
    var commands: [KeyCommand] = []
    if canImport {
      commands.append(KeyCommand(.enter, title: "import", priority: .required, action: importList))
    }
    commands += columnsView.keyCommands
    if file.list.archive == nil { commands.append(optionsCommand) }
    commands.append(
      KeyCommand("d", title: "deck", help: "Choose the deck to import into", action: askForDeck))
    if file.list.lacksMeanings || reading.glosses {
      commands.append(
        KeyCommand(
          "g", title: "gloss", help: "Look up missing meanings, or stop",
          priority: canImport ? .low : .high
        ) {
          self.reading.glosses.toggle()
          try self.read(as: self.reading)
        })
    }
    if hasGoneTerms {
      commands.append(
        KeyCommand(
          "p", title: "prune", help: "Suspend or keep the words that have gone", priority: .high
        ) {
          self.options.prunes.toggle()
          self.forecast()
        })
    }
    return commands
  }

  private var optionsCommand: KeyCommand {
    KeyCommand(
      "o", title: "options", help: "Choose separator, encoding or sheet",
      priority: file.list.doubt == nil ? .normal : .high, action: askHowToRead)
  }

  /// The sheet makes no deck: the import does.
  private func askForDeck() throws {
    let names = try library.store.decks().map(\.name)
    let row = TextRow(
      "Deck", text: options.deck ?? file.deckName, hint: "A new name starts a new deck.")
    row.field.completion = { typed in
      names.first { $0.lowercased().hasPrefix(typed.lowercased()) } ?? typed
    }
    present(
      PromptController(title: "Import into", submitTitle: "choose", row: row) {
        [unowned self] name in
        guard !name.allSatisfy(\.isWhitespace) else {
          throw LibraryError.blank(field: "deck's name")
        }
        dismiss()
        options.deck = name
        forecast()
      })
  }

  private func askHowToRead() {
    present(
      ReadingOptionsController(reading, sheets: file.list.sheets) { [unowned self] chosen in
        try read(as: chosen)
        if chosen.hasDeckPerSheet { options.deck = nil }
        dismiss()
      })
  }

  // MARK: Importing

  private var canImport: Bool {
    columnsView.roles == rolesRead
      ? !file.list.terms.isEmpty && file.list.doubt != .onlyLatin || file.list.archive != nil
      : columnsView.roles.makesTerms
  }

  private func showColumns() {
    columnsView.columns = file.list.preview?.columns ?? []
    rolesRead = columnsView.columns.map(\.role)
    columnsView.roles = rolesRead
  }

  private func read(as options: ListReader.Options) throws {
    file = try opened.preview(options)
    reading = options
    showColumns()
    forecast()
  }

  private func readAgainIfNeeded() throws {
    guard columnsView.roles != rolesRead else { return }
    var reading = reading
    reading.columns = columnsView.roles
    file = try opened.preview(reading)
    showColumns()
  }

  /// Tries the import out once no key waits, so that stepping through the roles stays quick.
  private func forecast() {
    guard canImport else {
      cancelIdleWork()
      return details.setText(.advice(on: file, hasColumns: columnsView.columns.count > 1))
    }
    performWhenIdle { [unowned self] in
      do {
        try readAgainIfNeeded()
        var trial = options
        trial.isDryRun = true
        let reports = try library.importLists([file], options: trial)[0]
        hasGoneTerms = reports.contains { !$0.gone.isEmpty }
        details.setText(.forecast(of: file, reports: reports, prunes: options.prunes))
      } catch {
        details.setText(StyledText("\(error)", style: .wrong))
      }
      return .finished
    }
  }

  private func importList() throws {
    try readAgainIfNeeded()
    // Enter answers the question, and the deck remembers the answer.
    if let choice = file.list.choices(beyond: file.reading).first, file.list.doubt != nil {
      file = try opened.preview(choice)
    }
    details.setText(StyledText("Importing…", style: .strong))
    progressView.isHidden = false
    defer { progressView.isHidden = true }
    do {
      let reports = try library.importLists([file], options: options) { share in
        progressView.progress = share
        displayNow()
      }
      let summary = reports[0].map { "\($0.deck): \($0.counts)" }.joined(separator: "; ")
      try didImport(summary)
    } catch {
      forecast()
      throw error
    }
  }
}
