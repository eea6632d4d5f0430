import ControllerKit
import Lexicon
import Library
import Study

/// What is amiss in a deck's entries, each with a box to tick. Enter mends the ticked ones.
final class ProofreadingController: TableViewController {
  private let library: Library
  private let sections: [(kind: Finding.Kind, corrections: [Correction])]
  private var ticked: Set<Term.Key>

  init(_ corrections: [Correction], of deck: Deck, library: Library) {
    self.library = library
    sections = Finding.Kind.allCases.map { kind in
      (kind, corrections.filter { $0.finding.kind == kind })
    }.filter { !$1.isEmpty }
    ticked = Set(corrections.sure.map(\.term.key))
    super.init()
    title = "Proofread \(deck.name)"
    tableView.footerHeight = 2
  }

  override var keyCommands: [KeyCommand] {
    [
      KeyCommand(
        .enter, title: "mend \(ticked.count)", help: "Mend the ticked entries", priority: .required,
        action: mend),
      KeyCommand("a", title: "all", help: "Tick or clear all of this kind") {
        self.toggleSection()
      },
    ]
  }

  override func viewDidLoad() {
    tableView.selectionCommand = (.space, "tick")
  }

  override func numberOfSections(in tableView: TableView) -> Int { sections.count }

  override func tableView(_ tableView: TableView, numberOfRowsInSection section: Int) -> Int {
    sections[section].corrections.count
  }

  override func tableView(_ tableView: TableView, titleForHeaderInSection section: Int) -> String? {
    switch sections[section].kind {
    case .slip: "Slips"
    case .doubt: "Doubts: not in the lexicon"
    case .macrons: "Macrons"
    }
  }

  override func tableView(_ tableView: TableView, cellForRowAt indexPath: IndexPath)
    -> TableViewCell
  {
    let correction = sections[indexPath.section].corrections[indexPath.row]
    let (old, new) = (correction.term.latin.onOneLine, correction.finding.suggested.onOneLine)
    var cell = TableViewCell(
      text: StyledText(new),
      detail: StyledText(correction.term.meaning.onOneLine, style: .secondary),
      isTicked: ticked.contains(correction.term.key))
    cell.footer = StyledText("Now: ", style: .secondary) + Self.marking(old, against: new)
    return cell
  }

  override func tableView(_ tableView: TableView, didSelectRowAt indexPath: IndexPath) {
    ticked.formSymmetricDifference([sections[indexPath.section].corrections[indexPath.row].term.key]
    )
  }

  private func mend() throws {
    let chosen = sections.flatMap(\.corrections).filter { ticked.contains($0.term.key) }
    try withActivity("Mending") { try library.apply(chosen) }
    if !chosen.isEmpty { showNotice(.hint("Mended \(chosen.summary).")) }
    dismiss()
  }

  private func toggleSection() {
    guard let section = tableView.indexPathForSelectedRow?.section else { return }
    let keys = Set(sections[section].corrections.map(\.term.key))
    if keys.isSubset(of: ticked) { ticked.subtract(keys) } else { ticked.formUnion(keys) }
  }

  /// The present entry, with the words that would change standing out.
  private static func marking(_ old: String, against new: String) -> StyledText {
    let kept = Set(new.split(separator: " "))
    return old.split(separator: " ").map {
      kept.contains($0) ? StyledText(String($0)) : StyledText(String($0), style: .wrong)
    }.joined(separator: " ")
  }
}
