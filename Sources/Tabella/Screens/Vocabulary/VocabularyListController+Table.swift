import ControllerKit
import Lexicon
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
    let term = try rows.term(at: indexPath, in: library.store)
    guard let word = term?.wording ?? rows.word(at: indexPath).map({ Wording($0) }) else {
      return TableViewCell(text: "")
    }
    let meaning = StyledText(word.meaning.onOneLine)
    var cell = TableViewCell(
      text: .latin(of: word, whole: showsWholeEntries),
      detail: term?.isSuspended == true ? .hint("suspended · ") + meaning : meaning,
      isTicked: ticked.isEmpty || term?.deck != deck.key
        ? nil : term.map { ticked.contains($0.key) })
    cell.footer = StyledText(word.latin.onOneLine, style: .strong)
    if tableView.footerHeight > 2 {
      let facts = [word.lesson?.title].compactMap(\.self) + word.tags
      cell.footer +=
        "\n" + ([meaning] + facts.map { StyledText($0, style: .secondary) }).joined(separator: .dot)
    }
    return cell
  }

  /// While words are ticked, a click ticks another.
  func tableView(_ tableView: TableView, didSelectRowAt indexPath: IndexPath) throws {
    if let word = rows.word(at: indexPath) {
      try library.add(Wording(word), to: deck.key)
      showNotice(StyledText("Added \(word.latin)", style: .secondary))
      return try reload()
    }
    guard let term = try rows.term(at: indexPath, in: library.store) else { return }
    guard ticked.isEmpty || term.deck != deck.key else {
      return ticked.formSymmetricDifference([term.key])
    }
    try delegate?.vocabularyList(self, didChoose: term)
  }
}
