import ControllerKit
import Latin
import Library
import Study

/// The entry, meaning and parse of the word under the reader's cursor.
final class GlossController: ViewController {
  /// How much a gloss says. It is as long as fits.
  private enum Length {
    case full
    /// No empty lines, and the other readings counted but not listed.
    case brief
    /// The headword in place of the entry.
    case shortest
  }

  private let reading: Reading
  private let label = Label()
  /// Which word to explain, and whether briefly. It is asked at each layout, so capture weakly.
  var subject: () -> (token: Int, isBrief: Bool) = { (0, false) }

  init(reading: Reading) {
    self.reading = reading
    super.init()
  }

  override func loadView() -> View { label }

  override func viewWillLayoutSubviews() {
    let lengths: [Length] = subject().isBrief ? [.brief, .shortest] : [.full, .brief, .shortest]
    for length in lengths {
      label.text = gloss(length)
      if label.height(forWidth: view.bounds.width) <= view.bounds.height { break }
    }
  }

  override func preferredContentSize(fitting available: Size) -> Size {
    let lines = gloss(.brief).wrapped(to: min(44, available.width))
    return Size(width: lines.map(\.width).max() ?? 0, height: lines.count)
  }

  private func gloss(_ length: Length) -> StyledText {
    let isBrief = length != .full
    let token = subject().token
    guard let match = reading.match(ofToken: token) else { return unexplained(token) }
    let word = match.lemma.wording
    let latin = length == .shortest ? match.lemma.entry.headword : word.latin.onOneLine
    let others = reading.matches(ofToken: token).filter { $0.lemma.id != match.lemma.id }
    var paragraphs: [[StyledText]] = [
      [StyledText(latin, style: .headword), StyledText(word.meaning.onOneLine)],
      match.explanation.map { StyledText($0, style: .secondary) },
      [standing(of: match, token: token, rivals: isBrief ? others.count : 0)],
    ]
    if !isBrief, !others.isEmpty {
      let rivals = others.map(\.lemma.wording).map {
        StyledText($0.latin.onOneLine) + StyledText(": " + $0.meaning.onOneLine, style: .secondary)
      }
      paragraphs.append([.hint("Press `c` if it is:")] + rivals)
    }
    return paragraphs.filter { !$0.isEmpty }.map { $0.joined(separator: "\n") }
      .joined(separator: isBrief ? "\n" : "\n\n")
  }

  private func standing(of match: Match, token: Int, rivals: Int) -> StyledText {
    let status =
      switch reading.status(ofToken: token) {
      case .known: "✓ known"
      case .name: "a name"
      default: "to learn"
      }
    let source = match.lemma.dictionary.map { " · \($0)" } ?? ""
    let choice = rivals > 0 ? " · `c` \(rivals.of("other reading"))" : ""
    return .hint(status + source + choice)
  }

  private func unexplained(_ token: Int) -> StyledText {
    let explanation =
      switch reading.status(ofToken: token) {
      case .name: "A name."
      case .numeral: "A numeral."
      default: "Not recognised." + (reading.dictionaryProblem.map { " \($0)" } ?? "")
      }
    return StyledText(reading.passage.tokens[token].text, style: .strong) + "\n"
      + StyledText(explanation, style: .secondary)
  }
}
