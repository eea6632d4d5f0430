import ControllerKit
import Library
import Study

/// A word's history in words: each card with its last answers, and what the word was taken for.
struct HistoryText {
  let term: Term
  let history: WordHistory
  let library: Library
  /// Whether it stands on the screen whose keys suspend a question and add a note.
  var namesKeys = true

  /// Any more mix-ups are single slips.
  private static let mostMixUps = 3

  func lines(width: Int) -> [StyledText] {
    var blocks: [[StyledText]] = [
      [StyledText(term.meaning.onOneLine, style: .strong)]
        + (term.note.map { [StyledText($0, style: .note)] } ?? [])
    ]
    blocks.append(
      history.cards.enumerated().flatMap { lines(of: $1, number: $0 + 1, width: width) })
    blocks.append(
      history.mixUps.prefix(Self.mostMixUps).map {
        StyledText.hint("Taken for ") + .latin(of: $0.other.wording, whole: false)
          + StyledText(" (\($0.other.meaning.onOneLine)) \($0.times)×", style: .secondary)
      })
    blocks.append([namesKeys ? advice ?? summary : summary])
    return blocks.filter { !$0.isEmpty }.joined(separator: [StyledText()])
      .flatMap { $0.wrapped(to: width) }
  }

  private func lines(of standing: CardStanding, number: Int, width: Int) -> [StyledText] {
    let card = standing.card
    let days = max(0, library.calendar.day(of: card.schedule.due) - library.today)
    let recall = library.scheduler.recall(of: card, on: library.today).percentage
    var facts = [
      StyledText(namesKeys ? "\(number) " : "", style: .accent) + StyledText(card.question.title)
    ]
    if standing.isHard { facts.append(StyledText("hard", style: .wrong)) }
    facts +=
      standing.isSuspended
      ? [.hint("suspended")] : [.hint("due \(days.daysFromToday)"), .hint("\(recall) recall")]
    if facts.joined(separator: .dot).width > width, !standing.isSuspended { facts.removeLast() }
    let lapses: StyledText = standing.lapses > 0 ? .hint("  forgotten \(standing.lapses)×") : ""
    let marks = history.answers.filter { $0.question == card.question && $0.mode == .review }
      .suffix(max(0, width - 2 - lapses.width))
      .map { $0.rating == .again ? StyledText("✗", style: .wrong) : StyledText("✓", style: .right) }
    return [facts.joined(separator: .dot), "  " + marks.joined(separator: "") + lapses]
  }

  private var advice: StyledText? {
    history.cards.firstIndex(where: \.isHard).map {
      .hint(
        "This word keeps slipping. `n` adds a note of your own, and `\($0 + 1)` stops that question."
      )
    }
  }

  private var summary: StyledText {
    guard let first = history.answers.first else {
      return .hint("You have not been asked this word yet.")
    }
    let drilled = history.answers.count { $0.mode == .drill }
    return .hint(
      "\(history.answers.count.of("answer")) since \(first.day)"
        + (drilled > 0 ? ", \(drilled) in drills." : "."))
  }
}
