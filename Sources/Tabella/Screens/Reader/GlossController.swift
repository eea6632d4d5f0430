import ControllerKit
import Latin
import Library
import Passages
import Study

/// The entry, meaning and parse of the word under the reader's cursor.
final class GlossController: ViewController {
  /// How much a gloss says. It is as long as fits.
  private enum Length {
    case full
    /// No empty lines, and the other readings counted but not listed.
    case brief
    /// The headword in place of the entry.
    case short
    /// The headword and the meaning share a line, and a parse that needs two is abbreviated.
    case shortest
  }

  private let reading: Reading
  private let label = Label()
  /// Which word to explain, and whether briefly. It is asked at each layout, so capture weakly.
  var subject: () -> (token: Int, isBrief: Bool) = { (0, false) }
  /// The name of the deck that words are saved to, if it has this one. It is kept, so capture weakly.
  var deckHolding: (Lemma) -> String? = { _ in nil }

  init(reading: Reading) {
    self.reading = reading
    super.init()
  }

  override func loadView() -> View { label }

  override func viewWillLayoutSubviews() {
    let lengths: [Length] = (subject().isBrief ? [] : [.full]) + [.brief, .short, .shortest]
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
    guard let parse = reading.parses.best(ofToken: token) else { return unexplained(token) }
    let word = parse.lemma.wording
    let latin = [.full, .brief].contains(length) ? word.latin.onOneLine : parse.lemma.headword
    var entry = [StyledText(latin, style: .headword), StyledText(word.meaning.onOneLine)]
    var grammar = grammar(of: parse, token: token)
    if length == .shortest {
      let width = view.bounds.width
      entry = [entry.joined(separator: "  ").truncated(to: width)]
      grammar = grammar.map { $0.cellWidth > width ? $0.abbreviatingParses : $0 }
    }
    let others = reading.parses.alternatives(ofToken: token)
    var paragraphs: [[StyledText]] = [
      entry, grammar.map { StyledText($0, style: .secondary) },
      [standing(of: parse, token: token, rivals: isBrief ? others.count : 0)],
    ]
    if !isBrief, !others.isEmpty {
      paragraphs.append([.hint("Press `c` if it is:")] + others.map { rival($0, of: parse) })
    }
    return paragraphs.filter { !$0.isEmpty }.map { $0.joined(separator: "\n") }
      .joined(separator: isBrief ? "\n" : "\n\n")
  }

  private func grammar(of parse: Parses.Parse, token: Int) -> [String] {
    let compound = reading.compoundTense(ofToken: token).map {
      "with \(reading.passage.tokens[$0.auxiliary].text): \($0.tags)"
    }
    let own = (parse.isSure ? "" : "probably ") + parse.grammar
    return [own, compound, parse.match.encliticNote].compactMap(\.self).filter { !$0.isEmpty }
  }

  /// Another parse of the same word needs no entry.
  private func rival(_ other: Parses.Parse, of parse: Parses.Parse) -> StyledText {
    let grammar = StyledText(other.grammar, style: .secondary)
    guard other.lemma.id != parse.lemma.id else { return "· " + grammar }
    let meaning = other.lemma.wording.meaning.onOneLine.prefix { !",;(".contains($0) }
      .split(separator: " ").joined(separator: " ")
    return StyledText("· \(other.lemma.headword.onOneLine) “\(meaning)”, ") + grammar
  }

  private func standing(of parse: Parses.Parse, token: Int, rivals: Int) -> StyledText {
    let status =
      switch reading.statuses[token] {
      case .known: "✓ known"
      case .name: parse.lemma.isProperName ? "a name" : "or a name"
      default: "to learn"
      }
    // A backtick in a deck's name would be read as the mark of a key.
    let deck = deckHolding(parse.lemma).map { "in “\($0.replacing("`", with: "'"))”" }
    let parts = [
      status, deck, parse.lemma.dictionary,
      reading.parses.corrected.contains(token) ? "your reading" : nil,
      rivals > 0 ? "`c` \(rivals.of("other reading"))" : nil,
    ]
    return .hint(parts.compactMap(\.self).joined(separator: " · "))
  }

  private func unexplained(_ token: Int) -> StyledText {
    let explanation =
      switch reading.statuses[token] {
      case .name: "A name."
      case .numeral: "A numeral."
      default: "Not recognised." + (reading.dictionaryProblem.map { " \($0)" } ?? "")
      }
    return StyledText(reading.passage.tokens[token].text, style: .strong) + "\n"
      + StyledText(explanation, style: .secondary)
  }
}
