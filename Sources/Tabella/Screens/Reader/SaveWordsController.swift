import ControllerKit
import Library
import Study
import WordStore

/// A sheet that shows the unknown words which are worth learning, and saves those that stay ticked.
final class SaveWordsController: FormController {
  /// With 95% of its words known, a text can be read with no more than an occasional look-up.
  private static let choices: [Reading.Worth] = [
    .reaching(percent: 95), .all, .occurring(times: 2), .occurring(times: 3),
    .reaching(percent: 80),
    .reaching(percent: 90),
  ]

  private let reading: Reading
  private let name: TextRow
  private let worth: ChoiceRow<Reading.Worth>
  private var words: TickListRow<Reading.Occurrence>
  private let didSave: (Deck) -> Void

  init(reading: Reading, name: String, didSave: @escaping (Deck) -> Void) {
    self.reading = reading
    self.didSave = didSave
    self.name = TextRow("Deck", text: name, hint: "It is made if there is none of this name.")
    let useful = Self.choices.filter { $0 == .all || !reading.unknownWords($0).isEmpty }
    worth = ChoiceRow("Choose", choices: useful, value: useful[0], title: \.title)
    words = Self.row(of: reading.unknownWords(worth.value))
    super.init(title: "Save words", submitTitle: "save")
    rows = [worth, words, self.name]
    count()
  }

  override func rowDidChange(_ row: FormRow) {
    if row === worth {
      words = Self.row(of: reading.unknownWords(worth.value))
      rows = [worth, words, name]
    }
    count()
  }

  override func submit() throws {
    let saved = try reading.save(words.requireTickedItems("word"), toDeckNamed: name.text)
    if let deck = saved.deck { didSave(deck) }
    showNotice(StyledText(saved.summary))
    dismiss()
  }

  private func count() {
    let ticked = words.tickedItems
    subtitle =
      "\(ticked.count.of("word")), for \(reading.coverage.percentKnown(with: ticked))% known"
  }

  private static func row(of words: [Reading.Occurrence]) -> TickListRow<Reading.Occurrence> {
    TickListRow(
      "Words", items: words, hint: "Each is saved with its sentence.", isTicked: { _ in true },
      describe: {
        (
          "\($0.lemma.headword): \($0.lemma.wording.meaning)".onOneLine,
          $0.count > 1 ? "\($0.count)×" : ""
        )
      })
  }
}

extension Reading.Worth {
  fileprivate var title: String {
    switch self {
    case .occurring(times: 1): "every unknown word"
    case .occurring(let times): "met \(times) times or more"
    case .reaching(let percent): "enough to know \(percent)%"
    }
  }
}
