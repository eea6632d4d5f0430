import ControllerKit
import Study

/// One term on a card: a page of the cards, of a drill or of a review.
final class CardController: ViewController {
  let term: Term
  /// What a click on the card does. Kept, so capture weakly.
  var onClick: () throws -> Void = {}

  private let cardView: CardView

  init(term: Term, face: CardFace, showsBack: Bool) {
    self.term = term
    cardView = CardView(face: face)
    cardView.showsBack = showsBack
    super.init()
  }

  var face: CardFace {
    get { cardView.face }
    set { cardView.face = newValue }
  }

  var showsBack: Bool {
    get { cardView.showsBack }
    set { cardView.showsBack = newValue }
  }

  /// The keys that scroll a long card, for a screen whose text field has the focus.
  var scrollCommands: [KeyCommand] { cardView.textView.keyCommands }

  override func loadView() -> View { cardView }

  override func viewDidLoad() {
    cardView.textView.becomeFirstResponder()
  }

  override func preferredContentSize(fitting available: Size) -> Size {
    cardView.size(fitting: available)
  }

  override func mouseDown(at point: Point) throws -> Bool {
    try onClick()
    return true
  }
}

extension Rect {
  /// Rows of this rectangle just under a card that is centred in `area`, after a gap if there is room.
  func rows(_ count: Int, under card: CardController?, in area: Rect) -> Rect {
    let box = area.centering(card?.preferredContentSize(fitting: area.size) ?? area.size)
    return Rect(x: box.minX, y: min(box.maxY + 1, maxY - count), width: box.width, height: count)
  }
}
