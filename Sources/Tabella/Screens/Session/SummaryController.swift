import ControllerKit
import Study

/// The last page of a drill or a review: a heading, a few lines, and any words to look at again.
final class SummaryController: ViewController {
  var lines: [StyledText] {
    didSet { typeset() }
  }

  private let heading: String
  private let terms: [Term]
  private let textView = TextView()

  init(heading: String, lines: [StyledText], terms: [Term] = []) {
    self.heading = heading
    self.lines = lines
    self.terms = terms
    super.init()
    textView.textAlignment = .center
    textView.centersVertically = true
    typeset()
  }

  override func loadView() -> View { textView }

  private func typeset() {
    let opening = [StyledText(heading, style: .headword), ""] + lines + (terms.isEmpty ? [] : [""])
    textView.setLines { [terms] width in
      opening.flatMap { $0.wrapped(to: min(width, 64)) }
        + Self.table(of: terms, width: min(width, 72))
    }
  }

  /// Lines of one width, so that centring them keeps the columns. A long meaning wraps.
  private static func table(of terms: [Term], width: Int) -> [StyledText] {
    let entries = terms.map { StyledText.latin(of: $0.wording, whole: width >= 60) }
    let left = min(entries.map(\.width).max() ?? 0, width / 2)
    let lines = zip(entries, terms).flatMap { entry, term in
      StyledText(term.meaning).wrapped(to: width - left - 2).enumerated().map { row, meaning in
        (row == 0 ? entry.truncated(to: left) : "").padded(to: left + 2) + meaning
      }
    }
    let widest = lines.map(\.width).max() ?? 0
    return lines.map { $0.padded(to: widest) }
  }
}
