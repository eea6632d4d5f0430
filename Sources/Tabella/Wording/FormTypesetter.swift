import ControllerKit
import Latin

/// Sets tables of forms as lines of text, side by side as far as the width allows.
struct FormTypesetter {
  private typealias Block = [StyledText]

  let width: Int

  private static let columnGap = 2
  private static let tableGap = 5

  func lines(for tables: [FormTable]) -> [StyledText] {
    let blocks = tables.flatMap(blocks)
    let blockWidth = blocks.map(Self.width).max() ?? 0
    let perRow = max(1, min(3, (width + Self.tableGap) / (blockWidth + Self.tableGap)))
    let rows = stride(from: 0, to: blocks.count, by: perRow).map { start in
      let row = blocks[start...].prefix(perRow)
      return Self.sideBySide(row.map { ($0, blockWidth + Self.tableGap) })
    }
    return Array(rows.joined(separator: [StyledText()]))
  }

  /// A table that is too wide has its alternatives one below the other, and then is cut in two.
  private func blocks(_ table: FormTable) -> [Block] {
    let all = Array(table.columns.indices)
    let inline = block(table, columns: all, stacksAlternatives: false)
    if Self.width(of: inline) <= width { return [inline] }
    var groups: [[Int]] = [[]]
    for column in all {
      let last = groups[groups.count - 1]
      let widened = block(table, columns: last + [column], stacksAlternatives: true)
      if !last.isEmpty, Self.width(of: widened) > width { groups.append([]) }
      groups[groups.count - 1].append(column)
    }
    return groups.map { block(table, columns: $0, stacksAlternatives: true) }
  }

  private func block(_ table: FormTable, columns: [Int], stacksAlternatives: Bool) -> Block {
    var grid: [[Block]] = table.rows.map { row in
      let cells: [Block] = columns.map { column in
        let forms = row.cells[column].map(Self.highlighted)
        if forms.isEmpty { return [StyledText("–", style: .secondary)] }
        return stacksAlternatives ? forms : [forms.joined(separator: ", ")]
      }
      return [[StyledText(row.label, style: .secondary)]] + cells
    }
    if table.columns != [""] {
      let headings = [""] + columns.map { table.columns[$0] }
      grid.insert(headings.map { [StyledText($0, style: .secondary)] }, at: 0)
    }
    let widths = (0...columns.count).map { column in
      (grid.map { Self.width(of: $0[column]) }.max() ?? 0) + Self.columnGap
    }
    let title = table.title.isEmpty ? [] : [StyledText(table.title, style: .strong)]
    return title + grid.flatMap { Self.sideBySide(Array(zip($0, widths))) }
  }

  /// A form that cannot be divided, as *est*, is left plain.
  private static func highlighted(_ form: Form) -> StyledText {
    StyledText(form.stem) + StyledText(form.ending, style: form.stem.isEmpty ? .plain : .selected)
  }

  private static func width(of block: Block) -> Int { block.map(\.width).max() ?? 0 }

  private static func sideBySide(_ blocks: [(block: Block, width: Int)]) -> Block {
    (0..<(blocks.map(\.block.count).max() ?? 0)).map { y in
      var (line, x) = (StyledText(), 0)
      for (block, width) in blocks {
        if y < block.count, !block[y].isEmpty { line = line.padded(to: x) + block[y] }
        x += width
      }
      return line
    }
  }
}
