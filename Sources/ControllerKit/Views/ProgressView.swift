/// A bar that shows how much of a task is done, by weight of line as well as by colour.
package final class ProgressView: View {
  /// From 0 to 1.
  package var progress = 0.0

  package override func draw(with painter: Painter) {
    let share = progress.isNaN ? 0 : min(max(progress, 0), 1)
    let done = Rect(x: 0, y: 0, width: Int(share * Double(bounds.width)), height: 1)
    painter.fill(bounds.row(0), with: "─", style: .secondary)
    painter.fill(done, with: "━", style: .accent)
  }
}
