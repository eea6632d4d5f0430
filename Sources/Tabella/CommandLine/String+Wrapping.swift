import ControllerKit

extension String {
  /// The text broken between words. A long path and a command in backticks stay on one line, so
  /// that they can be copied. What runs on keeps its line's indent.
  func wrappedForCopying(to width: Int) -> String {
    split(separator: "\n", omittingEmptySubsequences: false)
      .flatMap { $0.lines(fitting: width) }.joined(separator: "\n")
  }
}

extension Substring {
  fileprivate func lines(fitting width: Int) -> [String] {
    guard cellWidth > width else { return [String(self)] }
    let indent = String(prefix { $0 == " " })
    var lines: [String] = []
    for word in unbreakableWords {
      if let last = lines.last, last.cellWidth + 1 + word.cellWidth <= width {
        lines[lines.count - 1] += " " + word
      } else {
        lines.append(indent + word)
      }
    }
    return lines
  }

  private var unbreakableWords: [Substring] {
    let hasPairs = count { $0 == "`" }.isMultiple(of: 2)
    var isInCommand = false
    return split { character in
      if character == "`", hasPairs { isInCommand.toggle() }
      return character == " " && !isInCommand
    }
  }
}
