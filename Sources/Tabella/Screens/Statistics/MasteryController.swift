import ControllerKit
import Library
import Study
import WordStore

/// A bar for each lesson that shows how far its words have come.
final class MasteryController: StatisticsTab {
  private let deck: Deck.Key
  private let library: Library
  private let list = MasteryView()
  private var counted = 0..<0

  init(deck: Deck.Key, library: Library) {
    self.deck = deck
    self.library = library
    super.init(title: "Lessons", content: list)
  }

  override func viewDidLoad() {
    super.viewDidLoad()
    reportingErrors {
      list.lessons = try library.store.lessons(in: deck).filter { $0.termCount > 0 }
    }
  }

  /// Only the lessons in view are counted, since a deck may have thousands.
  override func viewDidLayoutSubviews() {
    super.viewDidLayoutSubviews()
    guard list.visibleLines != counted else { return }
    counted = list.visibleLines
    let missing = counted.filter { list.masteries[$0] == nil }
    count(in: library.store) { [library, list] in
      try missing.map { try library.store.mastery(of: list.lessons[$0]) }
    } then: { [list] masteries in
      for (index, mastery) in zip(missing, masteries) { list.masteries[index] = mastery }
    }
  }
}

/// A line for each lesson, which scroll under a legend.
private final class MasteryView: ScrollView {
  var lessons: [LessonSummary] = [] {
    didSet { widestTitle = lessons.map { $0.title.cellWidth }.max() ?? 0 }
  }
  /// By the index of the lesson.
  var masteries: [Int: Mastery] = [:]

  private var widestTitle = 0

  private static let stages: [(name: String, mark: String, style: Style)] = [
    ("mature", "█", .accent), ("learnt", "▒", .accent), ("seen", "░", .accent),
    ("new", "·", .secondary),
  ]

  override var contentHeight: Int { lessons.count }
  override var viewport: Rect { bounds.inset(top: bounds.height >= 10 ? 2 : 1) }

  override func draw(with painter: Painter) {
    super.draw(with: painter)
    let legend = Self.stages.map {
      StyledText($0.mark, style: $0.style) + StyledText(" \($0.name)", style: .secondary)
    }
    painter.draw(legend.joined(separator: "  "), in: bounds)
    let area = viewport.inset(right: Self.indicatorWidth)
    let titleWidth = min(widestTitle, area.width / 3)
    let shareWidth = area.width >= 56 ? "  100% learnt".count : "  100%".count
    for (y, index) in visibleLines.enumerated() {
      guard let mastery = masteries[index] else { continue }
      let title = StyledText(lessons[index].title).truncated(to: titleWidth)
      let share = (Double(mastery.learnt) / Double(max(1, mastery.terms))).percentage
      let line =
        title.padded(to: titleWidth + 2)
        + bar(of: mastery, width: area.width - titleWidth - 2 - shareWidth)
        + StyledText(
          share + (area.width >= 56 ? " learnt" : ""), style: mastery.seen > 0 ? .plain : .secondary
        )
        .padded(to: shareWidth, alignment: .right)
      painter.draw(line, in: area.row(y))
    }
  }

  private func bar(of mastery: Mastery, width: Int) -> StyledText {
    var bar = StyledText()
    for (stage, count) in zip(
      Self.stages, [mastery.mature, mastery.learnt, mastery.seen, mastery.terms])
    {
      let end = (count * width + mastery.terms / 2) / max(1, mastery.terms)
      bar.append(String(repeating: stage.mark, count: max(0, end - bar.width)), style: stage.style)
    }
    return bar
  }
}
