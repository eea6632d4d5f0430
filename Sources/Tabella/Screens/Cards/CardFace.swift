import ControllerKit
import Latin
import Study

/// What is written on a card.
struct CardFace {
  /// Always shown.
  var front: [StyledText]
  /// Shown below the front once the card is turned over.
  var back: [StyledText]
  /// In the bottom left corner. Short of room, the later parts are left out.
  var caption: [String] = []
  /// In the bottom right corner.
  var status = ""

  /// The Latin on the front and the meaning on the back.
  static func studying(_ term: Term, entry: Entry, showsForms: Bool) -> CardFace {
    var front = [StyledText(entry.headword, style: .headword)]
    if !entry.remainder.isEmpty { front.append(showsForms ? StyledText(entry.remainder) : "") }
    return CardFace(
      front: front,
      back: [StyledText(term.meaning, style: .strong)] + note(of: term),
      caption: entry.grammar)
  }

  static func note(of term: Term) -> [StyledText] {
    term.note.map { ["", StyledText($0, style: .note)] } ?? []
  }
}
