import ControllerKit
import Library
import WordLists

/// Shows how a file was read and what importing it would do, and lets the user correct both.
final class ImportPreviewController: ViewController {
  private let path: String
  private let library: Library
  private weak var delegate: (any ImportDelegate)?
  private let columnsView = ColumnsView()
  private let details = TextView()
  private let progressView = ProgressView()
  private var file: ListFile
  private var options = ImportOptions()
  private var reading = ListReader.Options()
  /// The roles that `file` was read with.
  private var rolesRead: [ColumnRole] = []
  private var hasGoneTerms = false

  init(path: String, library: Library, delegate: (any ImportDelegate)?) throws {
    self.path = path
    self.library = library
    self.delegate = delegate
    file = try library.readList(at: path)
    super.init()
    title = path.split(separator: "/").last.map(String.init)
  }

  override func viewDidLoad() {
    view.addSubviews(columnsView, details, progressView)
    progressView.isHidden = true
    details.becomeFirstResponder()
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
    if !columnsView.columns.isEmpty { commands += columnCommands + [optionsCommand] }
    commands.append(
      KeyCommand("d", title: "deck", help: "Choose the deck to import into") {
        let names = try self.library.store.decks().map(\.name)
        let name = self.options.deck ?? self.file.deckName
        self.present(ImportDeckController(name: name, deckNames: names, delegate: self))
      })
    if hasGoneTerms {
      commands.append(
        KeyCommand("p", title: "prune", help: "Suspend or keep the words that have gone") {
          self.options.prunes.toggle()
          self.forecast()
        })
    }
    return commands
  }

  private var columnCommands: [KeyCommand] {
    [
      KeyCommand(.left, title: "column", help: "Select the column to the left") {
        self.select(by: -1)
      },
      KeyCommand(.right, title: "column", help: "Select the column to the right") {
        self.select(by: 1)
      },
      KeyCommand(.space, title: "role", help: "Give the column its next role", priority: .high) {
        let (roles, index) = (ColumnRole.allCases, self.columnsView.selectedIndex)
        let next = roles.drop { $0 != self.columnsView.roles[index] }.dropFirst().first
        self.columnsView.roles[index] = next ?? roles[0]
        self.forecast()
      },
      KeyCommand("s", title: "swap", help: "Swap Latin and meaning", priority: .low) {
        self.columnsView.roles = self.columnsView.roles.withSidesSwapped
        self.forecast()
      },
    ]
  }

  private var optionsCommand: KeyCommand {
    KeyCommand("o", title: "options", help: "Choose separator, encoding or sheet", priority: .low) {
      self.present(
        ReadingOptionsController(self.reading, sheets: self.file.list.sheets, delegate: self))
    }
  }

  private func select(by step: Int) {
    let index = columnsView.selectedIndex + step
    if columnsView.columns.indices.contains(index) { columnsView.selectedIndex = index }
  }

  // MARK: Importing

  private var canImport: Bool { columnsView.columns.isEmpty || columnsView.roles.makesTerms }

  private func showColumns() {
    columnsView.columns = file.list.preview?.columns ?? []
    rolesRead = columnsView.columns.map(\.role)
    columnsView.roles = rolesRead
  }

  private func readAgainIfNeeded() throws {
    guard columnsView.roles != rolesRead else { return }
    var reading = reading
    reading.columns = columnsView.roles
    file = try library.readList(at: path, options: reading)
    showColumns()
  }

  /// Tries the import out once no key waits, so that stepping through the roles stays quick.
  private func forecast() {
    guard canImport else {
      cancelIdleWork()
      return details.setText(
        .hint("One column must be the Latin and one the meaning. `space` changes a role."))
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
    details.setText(StyledText("Importing…", style: .strong))
    progressView.isHidden = false
    defer { progressView.isHidden = true }
    do {
      let reports = try library.importLists([file], options: options) { share in
        progressView.progress = share
        displayNow()
      }
      let summary = reports[0].map { "\($0.deck): \($0.counts)" }.joined(separator: "; ")
      try delegate?.importDidFinish(summary: summary)
    } catch {
      forecast()
      throw error
    }
  }
}

extension ImportPreviewController: ImportDeckDelegate {
  func importDeckController(didChoose name: String) {
    dismiss()
    options.deck = name
    forecast()
  }
}

extension ImportPreviewController: ReadingOptionsDelegate {
  func readingOptionsController(didChoose options: ListReader.Options) throws {
    file = try library.readList(at: path, options: options)
    reading = options
    dismiss()
    showColumns()
    forecast()
  }
}
