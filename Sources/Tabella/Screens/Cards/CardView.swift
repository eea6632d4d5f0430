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
  /// Whether the next layout should scroll a long card to the side that is up.
  private var isNewlySet = true

  /// The borders, the caption, and a blank row above and below the text.
  private static let roomAroundText = 5

  init(face: CardFace) {
    self.face = face
    super.init()
    textView.textAlignment = .center
    textView.centersVertically = true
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
    textView.frame = box.inset(
      top: 1 + padding, left: margin, bottom: hasFooter ? 2 : 1, right: margin)
    if isNewlySet {
      let width = textView.bounds.width - ScrollView.indicatorWidth
      // The front gives way only as far as the meaning needs.
      let front = wrapped(face.front, to: width).count
      let meaning = wrapped(Array(face.back.prefix(1)), to: width).count
      textView.contentOffset = showsBack ? min(front, front + meaning - textView.bounds.height) : 0
    }
    isNewlySet = false
  }

  override func draw(with painter: Painter) {
    painter.drawBorder(box)
    guard hasFooter else { return }
    let footer = box.row(box.height - 2).insetBy(dx: Self.margin(cardWidth: box.width), dy: 0)
    let status = StyledText(face.status, style: .secondary)
    let room = footer.inset(right: status.isEmpty ? 0 : status.width + 2)
    var parts = face.caption.map { StyledText($0, style: .secondary) }
    while parts.count > 1, parts.joined(separator: .dot).width > room.width { parts.removeLast() }
    painter.draw(parts.joined(separator: .dot), in: room)
    painter.draw(status, in: footer, alignment: .right)
  }

  /// A card with few rows needs them all for its text.
  private var hasFooter: Bool { box.height > Self.roomAroundText }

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
    let front = wrapped(face.front, to: width)
    guard !face.back.isEmpty else { return front }
    let back = wrapped(face.back, to: width)
    let rows = textView.bounds.height
    guard showsBack else {
      return front + Array(repeating: "", count: max(0, min(back.count + 1, rows - front.count)))
    }
    let airy = front + [""] + back
    return airy.count <= rows ? airy : front + back.filter { !$0.isEmpty }
  }

  private func wrapped(_ paragraphs: [StyledText], to width: Int) -> [StyledText] {
    paragraphs.flatMap { $0.wrapped(to: width) }
  }
}
