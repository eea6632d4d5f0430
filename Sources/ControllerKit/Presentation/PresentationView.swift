/// What surrounds the view of the root or a presented controller, and gives Esc its meaning.
class PresentationView: View {
  unowned let presented: ViewController

  init(presenting controller: ViewController) {
    presented = controller
    super.init()
    addSubview(controller.view)
  }

  override var keyCommands: [KeyCommand] {
    guard presented.presenter != nil else { return [] }
    return [
      KeyCommand(.escape, title: "back", help: "Go back", priority: .high) { [presented] in
        presented.dismiss()
      }
    ].listed(under: .moving)
  }
}

/// A whole screen: the title bar, the controller's view, a line for notices, and the toolbar.
final class FullScreenView: PresentationView {
  let toolbar = Toolbar()

  override init(presenting controller: ViewController) {
    super.init(presenting: controller)
    addSubview(toolbar)
  }

  private var withinMargins: Rect { bounds.insetBy(dx: 1, dy: 0) }

  override func layoutSubviews() {
    let isTall = bounds.height >= 18
    presented.view.frame = withinMargins.inset(top: isTall ? 2 : 1, bottom: 2)
    toolbar.frame = withinMargins.row(bounds.height - 1)
  }

  override func draw(with painter: Painter) {
    let bar = withinMargins.row(0)
    let title = StyledText(presented.title ?? "", style: .strong)
    let subtitle = StyledText(presented.subtitle ?? "", style: .secondary)
      .truncated(to: max(bar.width / 2, bar.width - title.width - 2))
    painter.draw(title, in: bar.inset(right: subtitle.isEmpty ? 0 : subtitle.width + 2))
    painter.draw(subtitle, in: bar, alignment: .right)
    painter.draw(window?.notice ?? "", in: withinMargins.row(bounds.height - 2))
  }
}

/// A titled box in the middle of the screen, under the dimmed title bar of what it covers.
final class FormSheetView: PresentationView {
  private var box = Rect.zero

  override func layoutSubviews() {
    let dx = bounds.size.horizontalSizeClass == .regular ? 3 : 2
    let available = bounds.insetBy(dx: dx, dy: bounds.height >= 16 ? 2 : 1).size
    let content = presented.preferredContentSize(fitting: available).limited(to: available)
    let dy = content.height + 2 <= available.height ? 2 : 1
    box = bounds.centering(Size(width: content.width + 2 * dx, height: content.height + 2 * dy))
    presented.view.frame = box.insetBy(dx: dx, dy: dy)
  }

  override func draw(with painter: Painter) {
    painter.restyle(bounds.row(0), as: .secondary)
    // Scraps of borders and words around the box would read as part of it.
    painter.fill(bounds.inset(top: min(1, box.minY)))
    painter.drawBorder(
      box, title: StyledText(presented.title ?? "", style: .strong), style: .accent)
    if let subtitle = presented.subtitle {
      let edge = box.row(box.height - 1).insetBy(dx: 2, dy: 0)
      painter.draw(StyledText(" \(subtitle) ", style: .secondary), in: edge, alignment: .right)
    }
  }
}
