import ControllerKit

/// A bordered card in the middle of the view. It grows to fit its text, and then scrolls.
final class CardView: View {
  var face: CardFace {
    didSet { typeset() }
  }

  var showsBack = false {
    didSet { typeset() }
  }

  let textView = TextView()
  private var box = Rect.zero
  /// A card that needs every row for its front has the caption and the status in its border.
  private var isFooterInBorder = false
  /// Whether the next layout should scroll a long card to the side that is up.
  private var isNewlySet = true

  /// The borders, the caption, and a blank row above and below the text.
  private static let roomAroundText = 5
  /// The borders and the caption.
  private static let leastRoomAroundText = 3

  init(face: CardFace) {
    self.face = face
    super.init()
    textView.textAlignment = .center
    textView.centersVertically = true
    textView.scrollPriority = .high
    addSubview(textView)
    typeset()
  }

  /// The size of a card whose text is short.
  static func usualSize(in available: Size) -> Size {
    let isLarge = available.width >= 110 && available.height >= 26
    return (isLarge ? Size(width: 72, height: 15) : Size(width: 58, height: 11)).limited(
      to: available)
  }

  /// The size of this card, which is the same whichever side is up.
  func size(fitting available: Size) -> Size {
    let usual = Self.usualSize(in: available)
    let height = lineCount(cardWidth: usual.width) + Self.roomAroundText
    return Size(width: usual.width, height: max(usual.height, height)).limited(to: available)
  }

  override func layoutSubviews() {
    box = bounds.centering(size(fitting: bounds.size))
    let padding = box.height >= lineCount(cardWidth: box.width) + Self.roomAroundText ? 1 : 0
    let margin = Self.margin(cardWidth: box.width)
    let frontRows = wrapped(face.front.withoutBlanks, to: box.width - 2 * margin).count
    isFooterInBorder =
      box.height <= Self.roomAroundText || box.height < frontRows + Self.leastRoomAroundText
    textView.frame = box.inset(
      top: 1 + padding, left: margin, bottom: isFooterInBorder ? 1 : 2, right: margin)
    if isNewlySet {
      let width = textView.bounds.width - ScrollView.indicatorWidth
      // The front gives way only as far as the meaning needs.
      let front = frontLines(width: width).count
      let meaning = wrapped(Array(face.back.prefix(1)), to: width).count
      textView.contentOffset = showsBack ? min(front, front + meaning - textView.bounds.height) : 0
    }
    isNewlySet = false
  }

  override func draw(with painter: Painter) {
    painter.drawBorder(box)
    let gap: StyledText = isFooterInBorder ? " " : ""
    func spaced(_ text: StyledText) -> StyledText { text.isEmpty ? text : gap + text + gap }
    let footer = box.row(box.height - (isFooterInBorder ? 1 : 2))
      .insetBy(dx: Self.margin(cardWidth: box.width) - gap.width, dy: 0)
    let status = spaced(StyledText(face.status, style: .secondary))
    let room = footer.inset(right: status.isEmpty ? 0 : status.width + 2 - 2 * gap.width)
    var parts = face.caption.map { StyledText($0, style: .secondary) }
    while parts.count > 1, spaced(parts.joined(separator: .dot)).width > room.width {
      parts.removeLast()
    }
    painter.draw(spaced(parts.joined(separator: .dot)), in: room)
    painter.draw(status, in: footer, alignment: .right)
  }

  private static func margin(cardWidth: Int) -> Int { cardWidth < 50 ? 2 : 3 }

  private func lineCount(cardWidth: Int) -> Int {
    wrapped(face.front + [""] + face.back, to: cardWidth - 2 * Self.margin(cardWidth: cardWidth))
      .count
  }

  private func typeset() {
    isNewlySet = true
    textView.setLines { [unowned self] width in lines(width: width) }
  }

  /// The back keeps its place while it is hidden, so that the front stays still when it shows.
  private func lines(width: Int) -> [StyledText] {
    let front = frontLines(width: width)
    guard !face.back.isEmpty else { return front }
    let back = wrapped(face.back, to: width)
    let rows = textView.bounds.height
    guard showsBack else {
      return front + Array(repeating: "", count: max(0, min(back.count + 1, rows - front.count)))
    }
    let airy = front + [""] + back
    return airy.count <= rows ? airy : front + back.withoutBlanks
  }

  /// Short of rows, the blank ones go first.
  private func frontLines(width: Int) -> [StyledText] {
    let whole = wrapped(face.front, to: width)
    return [whole, whole.withoutBlanks].first { $0.count <= textView.bounds.height }
      ?? wrapped(face.shortFront ?? face.front, to: width).withoutBlanks
  }

  private func wrapped(_ paragraphs: [StyledText], to width: Int) -> [StyledText] {
    paragraphs.flatMap { $0.wrapped(to: width) }
  }
}

extension [StyledText] {
  fileprivate var withoutBlanks: [StyledText] { filter { !$0.isEmpty } }
}
