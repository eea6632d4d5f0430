import ControllerKit
import Library
import Passages
import Study
import WordStore

/// The sheet that makes a page to print of a text, with the vocabulary that a class has not met.
final class TextHandoutController: SaveController {
  private let reading: Reading
  private let sections: TextRow
  private let lines: TextRow
  private let heading: TextRow
  private let known: ChoiceRow<Deck?>
  private let lessons = TextRow(
    "Lessons", placeholder: "all", hint: "Those that the class has learnt, such as 1-20.")

  init(reading: Reading, library: Library) throws {
    self.reading = reading
    let passage = reading.passage
    func row(_ label: String, _ chosen: NumberRanges?, first: Int?, last: Int?) -> TextRow {
      let row = TextRow(
        label, text: chosen?.description ?? "", placeholder: "all",
        hint: "Numbers and ranges, from \(first ?? 1) to \(last ?? 1).")
      row.isHidden = first == last
      return row
    }
    sections = row(
      "Sections", passage.selection.sections, first: passage.sections.min(),
      last: passage.sections.max())
    lines = row(
      "Lines", passage.selection.lines, first: passage.lines.lowerBound,
      last: passage.lines.upperBound)
    lines.isHidden = !passage.isVerse && passage.selection.lines == nil
    heading = TextRow(
      "Title", placeholder: reading.text.kept.title, hint: "It heads the page.", typesMacrons: true)
    known = ChoiceRow(
      "Leave out", choices: [nil] + (try library.store.decks()), value: nil,
      hint: "These words get no gloss."
    ) { $0?.name ?? "words that I know" }
    lessons.isHidden = true
    try super.init(
      title: "Print", name: reading.text.kept.title, fileExtension: "html", library: library)
    rows = [sections, lines, known, lessons, heading] + placeRows
  }

  override func rowDidChange(_ row: FormRow) {
    lessons.isHidden = known.value == nil
  }

  override func contents() throws -> (bytes: [UInt8], summary: String) {
    let selection = try Passage.Selection(sections: ranges(in: sections), lines: ranges(in: lines))
    let assumed = try known.value.map { deck in
      var words = AssumedWords()
      let filter = TermFilter(lessons: lessons.text.isEmpty ? nil : .written(lessons.text))
      try words.add(filter, of: deck, in: library)
      return words
    }
    let part = try Reading(reading.text, selection, assuming: assumed, in: library)
    return (part.handout(titled: heading.text), "the page to print")
  }

  private func ranges(in row: TextRow) throws -> NumberRanges? {
    guard !row.text.allSatisfy(\.isWhitespace) else { return nil }
    guard let ranges = NumberRanges(row.text) else {
      throw Failure("Give numbers and ranges, such as 1-10 or 3,7-9, not “\(row.text)”.")
    }
    return ranges
  }
}
