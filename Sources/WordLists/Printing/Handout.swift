import Study

/// What a teacher prints for a class: the word list, a quiz, its key and cards to cut out.
package struct Handout {
  /// A part that starts on its own sheet of paper.
  package enum Sheet: String, CaseIterable, Sendable {
    case list, quiz, key, cards
  }

  /// One numbered question of the quiz.
  package struct Item: Equatable {
    let question: Question
    let prompt: String
    /// What makes the prompt answerable, such as the part of speech.
    let hint: String?
    let answer: String

    package init(_ question: Question, prompt: String, hint: String? = nil, answer: String) {
      self.question = question
      self.prompt = prompt
      self.hint = hint
      self.answer = answer
    }
  }

  private let title: String
  private let words: [Wording]
  private let items: [Item]
  /// Stands on a quiz and on its key, so that the two can be matched.
  private let version: Int

  package init(title: String, words: [Wording], items: [Item], version: Int) {
    self.title = title
    self.words = words
    self.items = items
    self.version = version
  }

  package func html(of sheets: [Sheet]) -> String {
    var page = HTMLPage(title: title, style: Self.style)
    for sheet in sheets {
      switch sheet {
      case .list: page.addSheet("Word list", wordList)
      case .quiz: page.addSheet("Quiz · No. \(version)", quiz)
      case .key: page.addSheet("Key · No. \(version)", questions(answer: Self.answer))
      case .cards: page.addSheet("Cards", cards)
      }
    }
    return page.html
  }

  private var wordList: HTML {
    let hasLessons = words.contains { $0.lesson != words.first?.lesson }
    var rows: [HTML] = []
    for (index, word) in words.enumerated() {
      if hasLessons, index == 0 || words[index - 1].lesson != word.lesson {
        rows.append(#"<tr><th colspan="3">\#(word.lesson?.title ?? "Other words")</th></tr>"#)
      }
      let note: HTML = word.note.map { "<small>\($0)</small>" } ?? ""
      rows.append(
        """
        <tr><td class="entry">\(HTML.entry(word.latin))</td><td>\(word.meaning)\(note)</td>\
        <td class="kind aside">\(word.partOfSpeech?.rawValue ?? "")</td></tr>
        """)
    }
    return "<table>\n\(rows)\n</table>"
  }

  /// A card is folded and not printed on both sides, so that any printer will do.
  private var cards: HTML {
    let cards: [HTML] = words.map { word in
      """
      <div class="card"><p>\(HTML.entry(word.latin))</p>\
      <p><span>\(word.meaning)</span><small>\(word.partOfSpeech?.rawValue ?? "")</small></p></div>
      """
    }
    return """
      <p class="task">Cut along the solid lines, and fold along the dashed ones.</p>
      <div class="cards">\n\(cards)\n</div>
      """
  }

  private var quiz: HTML {
    """
    <p class="blanks"><span class="name">Name</span> <span>Date</span> \
    <span class="score">/ \(items.count)</span></p>
    <div class="quiz">\(questions { _ in #"<td class="line"></td>"# })</div>
    """
  }

  /// The prompts of each kind under their task, numbered throughout.
  private func questions(answer: (Item) -> HTML) -> HTML {
    var parts: [HTML] = []
    var number = 0
    for question in Question.allCases where items.contains(where: { $0.question == question }) {
      let rows: [HTML] = items.filter { $0.question == question }.map { item in
        number += 1
        let prompt: HTML = question == .latin ? "\(item.prompt)" : .entry(item.prompt)
        let hint: HTML = item.hint.map { #" <i class="aside">\#($0)</i>"# } ?? ""
        return """
          <tr><td class="number aside">\(number)</td><td class="prompt">\(prompt)\(hint)</td>\
          \(answer(item))</tr>
          """
      }
      parts.append("<p class=\"task\">\(Self.task(question))</p>\n<table>\n\(rows)\n</table>")
    }
    return "\(parts)"
  }

  private static func answer(to item: Item) -> HTML {
    item.question == .meaning ? "<td>\(item.answer)</td>" : "<td>\(HTML.entry(item.answer))</td>"
  }

  private static func task(_ question: Question) -> String {
    switch question {
    case .meaning: "Give the meaning."
    case .latin: "Give the Latin."
    case .parts: "Give the rest of each dictionary entry: principal parts, or genitive and gender."
    default: "Answer each question."
    }
  }

  private static let style = """
    .entry, .prompt { width: 44%; }
    .kind, .number { line-height: 17pt; }
    .kind { font-style: italic; text-align: right; }
    .number { width: 1.6em; text-align: right; }
    .blanks { display: flex; gap: 1.5em; margin: 2.2em 0 1.4em; }
    .blanks span { flex: 2; border-bottom: 0.6pt solid; font-size: 9.5pt; }
    .blanks .name { flex: 5; }
    .blanks .score { flex: 1; text-align: right; }
    .task { margin: 0 0 0.3em; font-style: italic; break-after: avoid; }
    table + .task { margin-top: 1.6em; }
    .quiz td { padding-top: 0.95em; padding-bottom: 0; border: 0; }
    .quiz .line { border-bottom: 0.6pt solid #888; }
    .cards { display: grid; grid-template-columns: 1fr 1fr; margin-top: 1em; }
    .card { display: flex; min-width: 0; min-height: 33mm; border: 1px solid #666;
      break-inside: avoid; }
    .card p { display: flex; flex: 1; flex-direction: column; justify-content: center; margin: 0;
      padding: 2.5mm; font-size: 10.5pt; text-align: center; overflow-wrap: anywhere; }
    .card p + p { border-left: 1px dashed #aaa; }
    .card b { font-size: 13pt; }
    .card small { font-style: italic; }
    """
}
