import ControllerKit
import Library
import Study
import Tutor

extension MarkedAnswer {
  /// The card, with the letters that were missed underlined in its answer.
  var face: CardFace {
    let missed = verdict.marks.filter { $0.kind != .right && $0.kind != .loose }.map(
      \.expectedLetters)
    let answer =
      exercise.table?.grid(marks: verdict.marks)
      ?? [Self.text(exercise.answer, style: .strong, marking: missed, as: .selected)]
    return CardFace(exercise, answer: answer, remarks: verdict.remarks)
  }

  /// The verdict, and what was typed with the letters that do not belong underlined.
  var verdictLine: StyledText {
    let word: String =
      switch (isOverruled, rating) {
      case (true, .again): "✗ Counted wrong"
      case (true, _): "✓ Counted right"
      case (false, .again): "✗ Wrong"
      case (false, .hard): "✓ Nearly"
      case (false, _): "✓ Right"
      }
    let stray = verdict.marks.filter { $0.kind != .right }.map(\.typedLetters)
    return StyledText(word, style: rating.isPass ? .right : .wrong) + "  "
      + Self.text(typed.onOneLine, style: .plain, marking: stray, as: .wrong)
  }

  /// Finds each piece in the text, one after another, and underlines its differing letters.
  private static func text(
    _ string: String, style: Style, marking pieces: [[Mark.Letter]], as marked: Style
  ) -> StyledText {
    let characters = Array(string)
    var differing: Set<Int> = []
    var searchStart = 0
    for piece in pieces {
      guard let range = characters[searchStart...].firstRange(of: piece.map(\.character)) else {
        continue
      }
      differing.formUnion(zip(range, piece).filter(\.1.differs).map(\.0))
      searchStart = range.upperBound
    }
    return characters.indices.reduce(into: StyledText()) { text, index in
      text.append(
        String(characters[index]),
        style: differing.contains(index) ? marked.adding(.underline) : style)
    }
  }
}
