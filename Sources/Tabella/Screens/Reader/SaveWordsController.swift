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
  private let library: Library
  private let name: TextRow
  private let worth: ChoiceRow<Reading.Worth>
  private var words: TickListRow<Reading.Occurrence>
  /// What the deck of that name has already.
  private var deckWords: DeckWords
  private let didSave: (Deck) throws -> Void

  init(reading: Reading, name: String, library: Library, didSave: @escaping (Deck) throws -> Void)
    throws
  {
    self.reading = reading
    self.library = library
    self.didSave = didSave
    self.name = TextRow("Deck", text: name, hint: "It is made if there is none of this name.")
    let useful = Self.choices.filter { $0 == .all || !reading.unknownWords($0).isEmpty }
    worth = ChoiceRow("Choose", choices: useful, value: useful[0], title: \.title)
    deckWords = try DeckWords(of: library.findDeck(named: name), in: library)
    words = Self.row(of: reading.unknownWords(worth.value), in: deckWords, leftOut: [])
    super.init(title: "Save words", submitTitle: "save")
    rows = [worth, words, self.name]
    count()
  }

  override func rowDidChange(_ row: FormRow) throws {
    if row === worth {
      listWords(leavingOut: [])
    } else if row === name {
      try followName()
    }
    count()
  }

  override func submit() throws {
    let saved = try reading.save(words.requireTickedItems("word"), toDeckNamed: name.text)
    if let deck = saved.deck { try didSave(deck) }
    showNotice(StyledText(saved.summary))
    dismiss()
  }

  /// The words that the user has unticked stay so, whichever deck is named.
  private func followName() throws {
    let named = try library.findDeck(named: name.text)
    guard named?.key != deckWords.deck else { return }
    let unticked = words.untickedItems.filter { !deckWords.contains($0.lemma) }
    deckWords = try DeckWords(of: named, in: library)
    listWords(leavingOut: Set(unticked.map(\.firstToken)))
  }

  private func listWords(leavingOut leftOut: Set<Int>) {
    words = Self.row(of: reading.unknownWords(worth.value), in: deckWords, leftOut: leftOut)
    rows = [worth, words, name]
  }

  private func count() {
    let ticked = words.tickedItems
    let toLearn = ticked + words.untickedItems.filter { deckWords.contains($0.lemma) }
    subtitle =
      "\(ticked.count.of("word")), for \(reading.coverage.percentKnown(with: toLearn))% known"
  }

  /// `leftOut` has the first tokens of words that are not to be ticked.
  private static func row(
    of words: [Reading.Occurrence], in deckWords: DeckWords, leftOut: Set<Int>
  ) -> TickListRow<Reading.Occurrence> {
    TickListRow(
      "Words", items: words, hint: "Each is saved with its sentence.",
      isTicked: { !deckWords.contains($0.lemma) && !leftOut.contains($0.firstToken) },
      describe: {
        (
          "\($0.lemma.headword): \($0.lemma.wording.meaning)".onOneLine,
          deckWords.contains($0.lemma) ? "in the deck" : $0.count > 1 ? "\($0.count)×" : ""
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
