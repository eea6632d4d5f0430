import ControllerKit
import Study

extension StyledText {
  /// Quiet text in which each key, written between backticks, stands out: "Press `i` to import."
  static func hint(_ text: String) -> StyledText {
    text.split(separator: "`", omittingEmptySubsequences: false).enumerated()
      .map { StyledText(String($1), style: $0.isMultiple(of: 2) ? .secondary : .accent) }
      .joined(separator: "")
  }

  /// A term's Latin for a list: as far as its first comma and, if `whole`, quietly the rest.
  static func latin(of word: Wording, whole: Bool) -> StyledText {
    let head = word.latin.prefix { $0 != "," }
    let rest = whole ? word.latin[head.endIndex...] : ""
    return StyledText(String(head)) + StyledText(String(rest), style: .secondary)
  }

  /// A number or other value with a quiet label after it: "12 due".
  static func figure(_ value: some CustomStringConvertible, _ label: String) -> StyledText {
    StyledText("\(value)") + StyledText(" \(label)", style: .secondary)
  }

  /// Stands between the parts of a line.
  static let dot = StyledText(" · ", style: .secondary)
}
