import ControllerKit
import Library
import Study
import WordStore

extension VocabularyListController: TableViewDataSource, TableViewDelegate {
  func numberOfSections(in tableView: TableView) -> Int { rows.sections.count }

  func tableView(_ tableView: TableView, numberOfRowsInSection section: Int) -> Int {
    rows.sections[section].count
  }

  func tableView(_ tableView: TableView, titleForHeaderInSection section: Int) -> String? {
    rows.sections[section].title
  }

  func sectionIndexTitles(for tableView: TableView) -> [String] { rows.indexTitles }

  func tableView(_ tableView: TableView, cellForRowAt indexPath: IndexPath) throws -> TableViewCell
  {
    guard let term = try rows.term(at: indexPath, in: library.store) else {
      return TableViewCell(text: "")
    }
    let meaning = StyledText(term.meaning.onOneLine)
    var cell = TableViewCell(
      text: .latin(of: term, whole: showsWholeEntries),
      detail: term.isSuspended ? .hint("suspended · ") + meaning : meaning,
      isTicked: ticked.isEmpty ? nil : ticked.contains(term.key))
    cell.footer = StyledText(term.latin.onOneLine, style: .strong)
    if tableView.footerHeight > 2 {
      let facts = [term.lesson?.title].compactMap(\.self) + term.tags
      cell.footer +=
        "\n" + ([meaning] + facts.map { StyledText($0, style: .secondary) }).joined(separator: .dot)
    }
    return cell
  }

  /// While words are ticked, a click ticks another.
  func tableView(_ tableView: TableView, didSelectRowAt indexPath: IndexPath) throws {
    guard let term = try rows.term(at: indexPath, in: library.store) else { return }
    guard ticked.isEmpty else { return ticked.formSymmetricDifference([term.key]) }
    try delegate?.vocabularyList(self, didChoose: term)
  }
}
