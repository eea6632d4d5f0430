import CNcurses

/// The C library's idea of text, on which both ncurses and the measuring of widths depend.
nonisolated enum CharacterLocale {
  /// Selects UTF-8 on first use, even under `LANG=C` or a locale that was never generated.
  static let isUTF8: Bool = ["", "C.UTF-8", "en_US.UTF-8"].contains { (name: String) in
    setlocale(LC_CTYPE, name) != nil && wcwidth(0x101) == 1 && wcwidth(0x4E00) == 2
      && btowc(0xE9) == WEOF
  }
}

nonisolated extension Unicode.Scalar {
  /// What to draw for this scalar and in how many cells; nil for one that is left out.
  ///
  /// Every character on the screen comes through here, which keeps controls from the terminal.
  var printable: (scalar: Unicode.Scalar, width: Int)? {
    if (0x20..<0x7F).contains(value) { return (self, 1) }
    switch properties.generalCategory {
    case .control, .lineSeparator, .paragraphSeparator:
      return properties.isWhitespace ? (" ", 1) : ("\u{FFFD}", 1)
    case .format:
      return nil
    default:
      guard CharacterLocale.isUTF8 else { return ("?", 1) }
      let width = Int(wcwidth(wchar_t(value)))
      if width < 0 { return ("\u{FFFD}", 1) }
      // A variation selector would make the terminal and ncurses disagree about the width.
      return properties.isVariationSelector ? nil : (self, width)
    }
  }
}

nonisolated extension StringProtocol {
  /// The number of cells that the text takes on one line.
  package var cellWidth: Int {
    unicodeScalars.reduce(0) { $0 + ($1.printable?.width ?? 0) }
  }
}

nonisolated extension StyledText {
  /// The text as the terminal sets it: each combining mark shares the cell of its letter.
  var cells: [Cell] {
    var cells: [Cell] = []
    for run in runs {
      for original in run.string.unicodeScalars {
        guard let (scalar, width) = original.printable else { continue }
        if width > 0 {
          cells.append(Cell(text: String(scalar), width: width, style: run.style))
        } else if let last = cells.last, last.text.unicodeScalars.count < Cell.scalarLimit {
          cells[cells.count - 1].text.unicodeScalars.append(scalar)
        }
      }
    }
    return cells
  }
}
