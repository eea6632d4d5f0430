import ControllerKit
import Study

/// The last page of a drill or a review: a heading, a few lines, and any words to look at again.
final class SummaryController: ViewController {
  private let textView = TextView()

  init(heading: String, lines: [StyledText], terms: [Term] = []) {
    super.init()
    let opening = [StyledText(heading, style: .headword), ""] + lines + (terms.isEmpty ? [] : [""])
    textView.textAlignment = .center
    textView.centersVertically = true
    textView.setLines { width in
      opening.flatMap { $0.wrapped(to: min(width, 64)) }
        + Self.table(of: terms, width: min(width, 72))
    }
  }

  override func loadView() -> View { textView }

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
