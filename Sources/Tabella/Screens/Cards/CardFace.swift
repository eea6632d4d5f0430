import ControllerKit
import Latin
import Lexicon
import Study
import Tutor

/// What is written on a card.
struct CardFace {
  /// Always shown.
  var front: [StyledText]
  /// Takes the place of a front that does not fit, and has what matters most at the top.
  var shortFront: [StyledText]?
  /// Shown below the front once the card is turned over.
  var back: [StyledText]
  /// In the bottom left corner. Short of room, the later parts are left out.
  var caption: [String] = []
  /// In the bottom right corner.
  var status = ""

  /// The Latin on the front and the meaning on the back.
  static func studying(_ linked: LinkedTerm, showsForms: Bool) -> CardFace {
    let (term, entry) = (linked.term, linked.entry)
    var front = [StyledText(entry.lead, style: .headword)]
    if !entry.isSentence, !entry.remainder.isEmpty {
      front.append(showsForms ? StyledText(entry.remainder) : "")
    }
    return CardFace(
      front: front,
      back: [StyledText(term.meaning, style: .strong)] + note(of: term) + use(of: linked.word),
      caption: entry.grammar)
  }

  /// The word's example, and the English words that come from it.
  private static func use(of word: Word?) -> [StyledText] {
    var lines =
      word?.example.map { [StyledText($0.latin), StyledText($0.english, style: .note)] } ?? []
    if let derivatives = word?.derivatives, !derivatives.isEmpty {
      lines.append(StyledText("→ \(derivatives.joined(separator: ", "))", style: .secondary))
    }
    return lines.isEmpty ? [] : [""] + lines
  }

  static func note(of term: Term) -> [StyledText] {
    term.note.map { ["", StyledText($0, style: .note)] } ?? []
  }
}
