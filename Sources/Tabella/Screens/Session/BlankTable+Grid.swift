import ControllerKit
import Latin
import Tutor

/// A table on a card. Its rows have one width, so that centring them keeps the columns.
extension BlankTable {
  /// The table as far as it has been typed. The text has a line for each number.
  func grid(typed: [String]) -> [StyledText] {
    grid { line, place in
      let length = lines[line].cells[place].form.text.split(separator: " ").count
      let words = Entry.words(in: typed.dropFirst(line).first ?? "").dropFirst(place * length)
      let text = words.prefix(length).joined(separator: " ")
      return text.isEmpty ? StyledText("…", style: .secondary) : StyledText(text)
    }
  }

  /// The right forms, with those that were missed underlined.
  func grid(marks: [Mark]) -> [StyledText] {
    grid { line, place in
      let cell = lines[line].cells[place]
      let isMissed = marks.contains { $0.label == cell.name && $0.kind != .right }
      return StyledText(
        cell.form.text, style: isMissed ? Style.selected.adding(.underline) : .strong)
    }
  }

  private func grid(_ text: (_ line: Int, _ place: Int) -> StyledText) -> [StyledText] {
    let rows = Tag.allCases.filter { row in lines.contains { $0.cells.contains { $0.row == row } } }
    let labels = rows.map { StyledText("\($0.rawValue).", style: .secondary) }
    let columns = lines.indices.map { line in
      rows.map { row in
        lines[line].cells.firstIndex { $0.row == row }.map { text(line, $0) }
          ?? StyledText("–", style: .secondary)
      }
    }
    // Room for the longest form, so that the table keeps still while it is filled in.
    let room = lines.flatMap(\.cells).map(\.form.text.count).max() ?? 0
    let width = max(room, columns.joined().map(\.width).max() ?? 0)
    return rows.indices.map { row in
      ([labels[row]] + columns.map { $0[row].padded(to: width) }).joined(separator: "  ")
    }
  }
}
