import ControllerKit
import Library
import Study

/// The cards that fall due on each of the next 30 days.
final class ForecastController: StatisticsTab {
  private let deck: Deck.Key
  private let library: Library
  private let chart = ForecastView()

  init(deck: Deck.Key, library: Library) {
    self.deck = deck
    self.library = library
    super.init(title: "Due", content: chart)
  }

  override func viewDidLoad() {
    super.viewDidLoad()
    count(in: library.store) { [library, deck] in
      try library.forecast(in: deck)
    } then: { [chart] in
      chart.counts = $0
    }
  }
}

/// A bar for each day from today, under a line that sums them up.
private final class ForecastView: View {
  /// Empty until they are counted.
  var counts: [Int] = []

  private static let eighths = Array(" ▁▂▃▄▅▆▇█")
  private static let greatestHeight = 16

  override func draw(with painter: Painter) {
    guard let most = counts.max() else { return }
    guard most > 0 else {
      let text = StyledText.hint(
        "Nothing falls due in the next 30 days. `enter` on the cards starts a review.")
      for (y, line) in text.wrapped(to: bounds.width).enumerated() {
        painter.draw(line, in: bounds.row(y))
      }
      return
    }
    painter.draw(summary, in: bounds)
    let scale = String(most)
    let top = bounds.height >= 10 ? 2 : 1
    let step = min(max((bounds.width - scale.count - 1) / counts.count, 1), 3)
    let plot = Rect(
      x: scale.count + 1, y: top, width: step * counts.count,
      height: min(bounds.height - top - 2, Self.greatestHeight))
    painter.draw(StyledText(scale, style: .secondary), at: Point(x: 0, y: top))
    for (day, count) in counts.enumerated() where count > 0 {
      let bar = Rect(
        x: plot.minX + day * step, y: top, width: max(1, step - 1), height: plot.height)
      drawBar(eighths: max(1, count * plot.height * 8 / most), in: bar, with: painter)
    }
    drawAxis(under: plot, step: step, with: painter)
  }

  private var summary: StyledText {
    [(1, "today"), (7, "in 7 days"), (30, "in 30")].map { days, span in
      StyledText.figure(counts.prefix(days).reduce(0, +), span)
    }
    .joined(separator: .dot)
  }

  private func drawBar(eighths: Int, in bar: Rect, with painter: Painter) {
    for level in 0..<bar.height {
      let block = Self.eighths[min(max(eighths - 8 * level, 0), 8)]
      painter.fill(bar.row(bar.height - 1 - level), with: block, style: .accent)
    }
  }

  private func drawAxis(under plot: Rect, step: Int, with painter: Painter) {
    let axis = Rect(x: plot.minX, y: plot.maxY, width: plot.width, height: 1)
    painter.fill(axis, with: "─", style: .secondary)
    for day in stride(from: 0, to: counts.count, by: 7) {
      let x = plot.minX + day * step
      painter.draw(StyledText("┬", style: .secondary), at: Point(x: x, y: axis.minY))
      let label = StyledText(day == 0 ? "today" : "+\(day)", style: .secondary)
      painter.draw(label, at: Point(x: x, y: axis.maxY))
    }
  }
}
