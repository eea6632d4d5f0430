nonisolated extension StyledText {
  /// The text on one line of at most `width` cells, ending in an ellipsis if it had to be cut.
  package func truncated(to width: Int) -> StyledText {
    guard self.width > width else { return self }
    guard width > 0 else { return StyledText() }
    let cells = cells
    var kept = cells[..<cells[...].end(fitting: width - 1)]
    while kept.last?.text == " " { kept.removeLast() }
    return StyledText(cells: kept) + StyledText("…", style: kept.last?.style ?? .plain)
  }

  /// The text broken at line ends and between words; a word wider than a line is split.
  ///
  /// - Parameters:
  ///   - width: The most cells that a line may take.
  ///   - hangingIndent: How far all but the first line of each paragraph are set in.
  /// - Returns: At least one line, unless there is no width at all.
  package func wrapped(to width: Int, hangingIndent: Int = 0) -> [StyledText] {
    guard width > 0 else { return [] }
    let indent = min(hangingIndent, width / 2)
    return paragraphs.flatMap { paragraph in
      var rest = paragraph.cells[...]
      var lines = [StyledText(cells: rest.removeLine(width: width))]
      while !rest.isEmpty {
        lines.append(.spaces(indent) + StyledText(cells: rest.removeLine(width: width - indent)))
      }
      return lines
    }
  }

  private var paragraphs: [StyledText] {
    var paragraphs = [StyledText()]
    for run in runs {
      let pieces = run.string.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
      for (index, piece) in pieces.enumerated() {
        if index > 0 { paragraphs.append(StyledText()) }
        paragraphs[paragraphs.count - 1].append(String(piece), style: run.style)
      }
    }
    return paragraphs
  }

  private init(cells: ArraySlice<Cell>) {
    self.init()
    for cell in cells { append(cell.text, style: cell.style) }
  }
}

nonisolated extension ArraySlice<Cell> {
  /// The index just after the last cell that fits in a width.
  fileprivate func end(fitting width: Int) -> Int {
    var used = 0
    let firstOutside = firstIndex { cell in
      used += cell.width
      return used > width
    }
    return firstOutside ?? endIndex
  }

  /// Takes off as many whole words as fit, and drops the spaces at the break.
  fileprivate mutating func removeLine(width: Int) -> ArraySlice<Cell> {
    guard !isEmpty else { return self }
    var end = Swift.max(end(fitting: width), startIndex + 1)
    if end < endIndex, let space = self[...end].lastIndex(where: { $0.text == " " }),
      self[..<space].contains(where: { $0.text != " " })
    {
      end = space
    }
    var line = self[..<end]
    self = self[end...].drop { $0.text == " " }
    while !isEmpty, line.last?.text == " " { line.removeLast() }
    return line
  }
}
