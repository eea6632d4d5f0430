import ControllerKit
import Library
import Study
import WordStore

extension RootViewController {
  /// The keys that act on the card in view.
  var cardCommands: [KeyCommand] {
    guard let deck, let card, let place else { return [] }
    return [
      KeyCommand(.space, title: "flip", help: "Show or hide the meaning") {
        card.showsBack.toggle()
      },
      KeyCommand("m", title: "meanings", help: "Keep meanings shown", priority: .hidden) {
        self.keepsMeaningShown.toggle()
        card.showsBack = self.keepsMeaningShown
      },
      KeyCommand("p", title: "parts", help: "Show or hide the parts", priority: .hidden) {
        self.showsForms.toggle()
        card.face = try self.face(of: card.term)
      },
      KeyCommand(
        "x", title: card.term.isSuspended ? "take the word up again" : "suspend the word",
        priority: .hidden
      ) {
        try self.library.apply(BulkEdit(isSuspended: !card.term.isSuspended), to: [card.term])
        try self.reload()
      },
      sayCommand(for: self.library.entry(of: card.term.wording).lead, in: library),
      KeyCommand("[", title: "previous lesson", priority: .hidden) {
        try self.turnToLesson(before: place.lesson, in: deck)
      },
      KeyCommand("]", title: "next lesson", priority: .hidden) {
        try self.turn(to: place.lesson.upperBound)
      },
      KeyCommand(.home, title: "first card", priority: .hidden) { try self.turn(to: 0) },
      KeyCommand(.end, title: "last card", priority: .hidden) {
        try self.turn(to: deck.termCount - 1)
      },
    ]
  }

  /// The commands that lead to other screens. Those of a new file need one line here.
  var screenCommands: [KeyCommand] {
    let lists: [[KeyCommand]] = [
      todayCommands.listed(under: .study),
      studyCommands.listed(under: .study),
      progressCommands.listed(under: .study),
      placementCommands.listed(under: .study),
      memoryCommands.listed(under: .study),
      readerCommands.listed(under: .study),
      fitCommands.listed(under: .study),

      wordCommands.listed(under: .words),
      editingCommands.listed(under: .words),

      deckCommands.listed(under: .decks),
      importCommands.listed(under: .decks),
      exportCommands.listed(under: .decks),
      proofreadingCommands.listed(under: .decks),
      syncCommands.listed(under: .decks),

      programCommands.listed(under: .program),
    ]
    return lists.flatMap(\.self)
  }

  private var studyCommands: [KeyCommand] {
    guard let deck, term != nil else { return [] }
    let request = ReviewRequest(deck: deck.key)
    let next = outlook.lessonHeldBack.map { lesson in
      KeyCommand("N", title: "begin", help: "Begin \(lesson.title)", priority: .hidden) {
        try self.library.reach(lesson, in: deck.key)
        try self.review(request)
      }
    }
    return [
      KeyCommand("d", title: "drill", help: "Drill some lessons", priority: .low) {
        try self.setUpDrill(of: deck)
      },
      KeyCommand("r", title: "review", help: "Review this deck alone", priority: .hidden) {
        try self.review(request)
      },
      KeyCommand("R", title: "course", help: "Set up the review", priority: .hidden) {
        try self.setUpReview(request)
      },
      next,
    ].compactMap(\.self)
  }

  private var progressCommands: [KeyCommand] {
    guard let deck, let term else { return [] }
    return [
      KeyCommand("P", title: "plan", help: "Plan for a quiz", priority: .hidden) {
        self.present(
          try PlanController(
            deck: deck, lesson: term.lesson, library: self.library, didChange: self.reload)
        )
      },
      KeyCommand("s", title: "statistics", priority: .hidden) {
        self.present(StatisticsController(deck: deck, library: self.library, start: self.drill))
      },
    ]
  }

  private var wordCommands: [KeyCommand] {
    guard let deck, let term else { return [] }
    return [
      KeyCommand("v", title: "words", help: "Vocabulary from A to Z", priority: .low) {
        self.present(self.vocabulary(of: deck, opening: .at(term)))
      },
      KeyCommand("/", title: "search", help: "Search for a word", priority: .hidden) {
        self.present(self.vocabulary(of: deck, opening: .searching))
      },
      KeyCommand("f", title: "forms", help: "Show the word's forms", priority: .hidden) {
        try self.presentForms(of: term.wording, in: self.library)
      },
      historyCommand(for: term, in: library, didChange: reload),
    ]
  }

  private var deckCommands: [KeyCommand] {
    [
      KeyCommand("o", title: "decks", help: "Open a deck or lesson", priority: .low) {
        self.present(DeckListController.picker(library: self.library, delegate: self))
      }
    ]
  }

  private var programCommands: [KeyCommand] {
    [
      KeyCommand(",", title: "settings", priority: .hidden) {
        self.present(SettingsController(library: self.library, didChange: self.reload))
      },
      KeyCommand("q", title: "quit", priority: .required) { self.window?.application?.terminate() },
    ]
  }

  /// In the first lesson, goes to its start.
  private func turnToLesson(before lesson: Range<Int>, in deck: Deck) throws {
    let last = try library.store.term(at: lesson.lowerBound - 1, in: deck.key)
    try turn(to: last.flatMap { try library.store.place(of: $0.key) }?.lesson.lowerBound ?? 0)
  }
}
