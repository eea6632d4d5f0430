import ControllerKit
import Library

/// A sheet that asks which deck is to get the unknown words of a reading.
final class SaveWordsController: FormController {
  private let reading: Reading
  private let name: TextRow

  init(reading: Reading, name: String) {
    self.reading = reading
    self.name = TextRow("Deck", text: name)
    super.init(title: "Save the unknown words", submitTitle: "save")
    introduction = StyledText(
      "\(reading.unknownWords.count.of("word")), in order of appearance, each with its sentence.")
    rows = [self.name]
  }

  override func submit() throws {
    let saved = try reading.saveUnknownWords(toDeckNamed: name.text)
    showNotice(StyledText(saved.summary))
    dismiss()
  }
}
