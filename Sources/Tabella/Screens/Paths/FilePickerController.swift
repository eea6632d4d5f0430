import ControllerKit
import Files
import FoundationEssentials
import WordStore

/// Hears which file the user chose.
protocol FilePickerDelegate: AnyObject {
  /// An error that this throws is shown under the path, for the user to choose again.
  func filePicker(_ picker: FilePickerController, didChoose path: String) throws
}

/// A field for a path, with completion, over the files that it could name.
final class FilePickerController: ViewController {
  weak var delegate: (any FilePickerDelegate)?

  private let explanation: Label
  private let store: StoreFile
  private let field = TextField()
  private let table = TableView()
  private let problem = Label()
  private var completion = PathCompletion(of: "")

  /// `explanation` says in a line what kind of file is wanted. The files of `store` are not listed.
  init(
    title: String, explanation: String, store: StoreFile, delegate: (any FilePickerDelegate)? = nil
  ) {
    self.explanation = Label(.hint(explanation))
    self.store = store
    self.delegate = delegate
    super.init()
    self.title = title
  }

  override func viewDidLoad() {
    field.prompt = StyledText("File  ", style: .accent)
    field.placeholder = "choose, or type a path"
    field.completion = { [store] in PathCompletion(of: $0, apartFrom: store).completed }
    field.onChange = { [unowned self] _ in reload() }
    table.dataSource = self
    table.delegate = self
    table.emptyText = "No file begins like that.\n" + .hint("Type `../` or `~/` to look elsewhere.")
    view.addSubviews(explanation, field, problem, table)
    field.becomeFirstResponder()
    reload()
  }

  override func viewDidLayoutSubviews() {
    let area = view.bounds.centering(
      Size(width: min(72, view.bounds.width - 2), height: view.bounds.height))
    let isRoomy = area.height >= 14
    let top = isRoomy ? explanation.height(forWidth: area.width) + 2 : 1
    explanation.isHidden = !isRoomy
    explanation.frame = Rect(x: area.minX, y: 1, width: area.width, height: top - 2)
    field.frame = area.row(top)
    let rest = area.inset(top: top + 2)
    let problemHeight = problem.text.isEmpty ? 0 : problem.height(forWidth: area.width) + 1
    problem.frame = Rect(origin: rest.origin, size: Size(width: area.width, height: problemHeight))
    table.frame = rest.inset(top: problemHeight)
  }

  override var keyCommands: [KeyCommand] {
    let open = KeyCommand(.enter, title: "open", help: "Open the file or folder", priority: .high) {
      self.open(self.table.indexPathForSelectedRow)
    }
    return [open] + table.keyCommands.filter { !$0.keys.contains(.enter) }
  }

  private func reload() {
    problem.text = ""
    completion = PathCompletion(of: field.text, apartFrom: store)
    table.reloadData()
    let typed = completion.entries.firstIndex {
      completion.path(of: $0) == field.text + ($0.isFolder ? "/" : "")
    }
    table.selectRow(at: IndexPath(row: typed ?? 0))
  }

  private func open(_ row: IndexPath?) {
    let typed = row.map { completion.path(of: completion.entries[$0.row]) } ?? field.text
    guard !typed.isEmpty else { return }
    let path = PathCompletion.expanded(typed)
    guard FileSystem.isFolder(path) else { return choose(path) }
    field.text = typed.hasSuffix("/") ? typed : typed + "/"
    reload()
  }

  private func choose(_ path: String) {
    problem.text = ""
    do {
      try delegate?.filePicker(self, didChoose: path)
    } catch {
      problem.text = StyledText("\(error)", style: .wrong)
    }
  }
}

extension FilePickerController: TableViewDataSource, TableViewDelegate {
  func tableView(_ tableView: TableView, numberOfRowsInSection section: Int) -> Int {
    completion.entries.count
  }

  func tableView(_ tableView: TableView, cellForRowAt indexPath: IndexPath) -> TableViewCell {
    let entry = completion.entries[indexPath.row]
    return TableViewCell(
      text: StyledText(entry.component.legible, style: entry.isFolder ? .secondary : .plain))
  }

  func tableView(_ tableView: TableView, didSelectRowAt indexPath: IndexPath) {
    open(indexPath)
  }
}
