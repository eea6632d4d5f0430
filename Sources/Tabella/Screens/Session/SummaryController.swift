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

  /// Lines of one width, so that centring them keeps the columns.
  private static func table(of terms: [Term], width: Int) -> [StyledText] {
    let cells = terms.map(TableViewCell.init)
    let left = min(cells.map(\.text.width).max() ?? 0, width / 2)
    let right = min(cells.map(\.detail.width).max() ?? 0, width - left - 2)
    return cells.map { cell in
      cell.text.truncated(to: left).padded(to: left + 2)
        + cell.detail.truncated(to: right).padded(to: right)
    }
  }
}
