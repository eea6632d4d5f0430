import ControllerKit

/// Every command of the screen underneath, narrowed by what is typed. Enter gives the chosen one.
final class CommandListController: ViewController {
  private let commands: [KeyCommand]
  private var matches: [KeyCommand] = []
  private let searchField = TextField()
  private let tableView = TableView()

  /// The command that opens the list. The toolbar points to it on the cards, and wherever it is
  /// the only way to some command.
  static func keyCommands(for window: Window) -> [KeyCommand] {
    let top = window.topViewController
    guard !(top is CommandListController || top is HelpController) else { return [] }
    let (key, isRoot) = (Key.control("p"), top === window.rootViewController)
    let priority: KeyCommand.Priority =
      isRoot ? .high : top.keyCommands.contains(where: \.keys.isEmpty) ? .normal : .hidden
    return [
      KeyCommand(":", key, title: "more", help: "Find any command", priority: priority) {
        top.present(
          CommandListController(
            commands: window.activeKeyCommands.filter { !$0.keys.contains(key) }, areAll: isRoot))
      }
    ]
  }

  private init(commands: [KeyCommand], areAll: Bool) {
    // What a screen does by itself is mostly in its toolbar, so the ways onward come first.
    func place(_ group: KeyCommand.Group) -> Int {
      group == .screen ? KeyCommand.Group.moving.rank - 1 : group.rank
    }
    self.commands = commands.sorted { place($0.group) < place($1.group) }
    super.init()
    title = "Commands"
    modalPresentationStyle = .formSheet
    tableView.emptyText =
      areAll
      ? "No command matches."
      : "None here matches.\n" + .hint("Go back to the cards for the others.")
  }

  override func viewDidLoad() {
    searchField.prompt = StyledText(": ", style: .accent)
    searchField.placeholder = "What do you want to do?"
    searchField.onChange = { [unowned self] in search(for: $0) }
    tableView.dataSource = self
    tableView.delegate = self
    tableView.selectionCommand = (.enter, "do it")
    view.addSubviews(searchField, tableView)
    searchField.becomeFirstResponder()
    search(for: "")
  }

  override func viewDidLayoutSubviews() {
    searchField.frame = view.bounds.row(0)
    tableView.frame = view.bounds.inset(top: view.bounds.height > 12 ? 2 : 1)
  }

  override var keyCommands: [KeyCommand] { tableView.keyCommands }

  private func search(for query: String) {
    matches = commands.compactMap { command in command.distance(from: query).map { (command, $0) } }
      .sorted { $0.1 < $1.1 }.map(\.0)
    tableView.reloadData()
    tableView.selectRow(at: IndexPath(row: 0))
  }
}

extension CommandListController: TableViewDataSource, TableViewDelegate {
  func tableView(_ tableView: TableView, numberOfRowsInSection section: Int) -> Int {
    matches.count
  }

  func tableView(_ tableView: TableView, cellForRowAt indexPath: IndexPath) -> TableViewCell {
    let command = matches[indexPath.row]
    return TableViewCell(
      text: StyledText(command.discoverabilityTitle),
      detail: StyledText(command.keys.first?.name ?? "", style: .accent))
  }

  func tableView(_ tableView: TableView, didSelectRowAt indexPath: IndexPath) throws {
    dismiss()
    try matches[indexPath.row].action()
  }
}

extension KeyCommand {
  /// 0 if the query is the command's key, and more the further down its words begin those of the
  /// command's name, its help or its heading. Nil if they do not.
  fileprivate func distance(from query: String) -> Int? {
    func words(_ text: String) -> [Substring] {
      text.lowercased().split { !$0.isLetter && !$0.isNumber }
    }
    if query.allSatisfy(\.isWhitespace) || keys.contains(where: { $0.name == query }) { return 0 }
    let wanted = words(query)
    guard !wanted.isEmpty else { return nil }
    var known: [Substring] = []
    for (index, text) in [title, discoverabilityTitle, group.title].enumerated() {
      known += words(text)
      if wanted.allSatisfy({ word in known.contains { $0.hasPrefix(word) } }) { return index + 1 }
    }
    return nil
  }
}
