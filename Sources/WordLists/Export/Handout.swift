import Study

/// A page to print for a class: the word list, a quiz and its key, each on its own sheet.
package struct Handout {
  /// One numbered question of the quiz.
  package struct Item: Equatable {
    let prompt: String
    /// What makes the prompt answerable, such as the part of speech.
    let hint: String?
    let answer: String

    package init(prompt: String, hint: String? = nil, answer: String) {
      self.prompt = prompt
      self.hint = hint
      self.answer = answer
    }
  }

  private let title: String
  private let words: [Wording]
  private let question: Question
  private let items: [Item]

  package init(title: String, words: [Wording], question: Question, items: [Item]) {
    self.title = HTMLText.escaped(title)
    self.words = words
    self.question = question
    self.items = items
  }

  /// A whole document, which needs no other file.
  package var html: String {
    """
    <!DOCTYPE html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>\(title)</title>
    <style>
    \(Self.style)
    </style>
    </head>
    <body>
    \(sheet("Word list", wordList))
    \(sheet("Quiz", quiz))
    \(sheet("Key", questions { text($0.answer, isLatin: question != .meaning) }))
    </body>
    </html>

    """
  }

  private func sheet(_ name: String, _ body: String) -> String {
    "<section>\n<header><h1>\(title)</h1><p>\(name)</p></header>\n\(body)\n</section>"
  }

  private var wordList: String {
    let hasLessons = words.contains { $0.lesson != words.first?.lesson }
    var rows: [String] = []
    for (index, word) in words.enumerated() {
      if hasLessons, index == 0 || words[index - 1].lesson != word.lesson {
        let heading = HTMLText.escaped(word.lesson?.title ?? "Other words")
        rows.append("<tr><th colspan=\"3\">\(heading)</th></tr>")
      }
      let note = word.note.map { "<small>\(HTMLText.escaped($0))</small>" } ?? ""
      rows.append(
        "<tr><td class=\"entry\">\(entry(word.latin))</td>"
          + "<td>\(HTMLText.escaped(word.meaning))\(note)</td>"
          + "<td class=\"kind\">\(word.partOfSpeech?.rawValue ?? "")</td></tr>")
    }
    return "<table>\n\(rows.joined(separator: "\n"))\n</table>"
  }

  private var quiz: String {
    """
    <p class="blanks"><span class="name">Name</span> <span>Date</span> \
    <span class="score">/ \(items.count)</span></p>
    <p class="task">\(task)</p>
    \(questions { _ in nil })
    """
  }

  private var task: String {
    switch question {
    case .meaning: "Give the meaning."
    case .latin: "Give the Latin."
    case .parts: "Give the rest of each dictionary entry: principal parts, or genitive and gender."
    default: "Answer each question."
    }
  }

  /// The numbered prompts, each with its answer or with a line to write on.
  private func questions(answer: (Item) -> String?) -> String {
    let rows = items.enumerated().map { index, item in
      let hint = item.hint.map { " <i>\(HTMLText.escaped($0))</i>" } ?? ""
      let answer = answer(item).map { "<td>\($0)</td>" } ?? "<td class=\"line\"></td>"
      return "<tr><td class=\"number\">\(index + 1)</td><td class=\"prompt\">"
        + "\(text(item.prompt, isLatin: question != .latin))\(hint)</td>\(answer)</tr>"
    }
    return "<table>\n\(rows.joined(separator: "\n"))\n</table>"
  }

  private func text(_ text: String, isLatin: Bool) -> String {
    isLatin ? entry(text) : HTMLText.escaped(text)
  }

  /// Latin with its headword in bold, as a dictionary prints it.
  private func entry(_ latin: String) -> String {
    let headword = latin.prefix { $0 != "," }
    let rest = HTMLText.escaped(String(latin[headword.endIndex...]))
    return "<span lang=\"la\"><b>\(HTMLText.escaped(String(headword)))</b>\(rest)</span>"
  }

  private static let style = """
    @page { margin: 18mm 20mm; }
    body { margin: 0; color: #1c1a17;
      font: 11.5pt/1.35 "Palatino Linotype", Palatino, Cambria, "Noto Serif", serif; }
    section + section { break-before: page; }
    header { display: flex; justify-content: space-between; align-items: baseline; gap: 2em;
      margin-bottom: 1.2em; border-bottom: 1.5pt solid #7a2e1d; }
    h1 { margin: 0 0 0.25em; font-size: 19pt; font-weight: normal; }
    header p, th { margin: 0; color: #7a2e1d; font-size: 9.5pt; font-weight: normal;
      letter-spacing: 0.12em; text-transform: uppercase; }
    header p { white-space: nowrap; }
    table { width: 100%; border-collapse: collapse; }
    tr { break-inside: avoid; }
    tr:has(th) { break-after: avoid; }
    th { padding: 1.6em 0 0.4em; text-align: left; }
    td { padding: 0.28em 1em 0.28em 0; vertical-align: baseline; border-bottom: 0.4pt solid #ddd; }
    small { display: block; }
    small, i, .kind, .number { color: #666; font-size: 9.5pt; }
    .entry, .prompt { width: 44%; }
    .kind { padding-right: 0; font-style: italic; text-align: right; }
    .number { width: 1.6em; text-align: right; }
    .blanks { display: flex; gap: 1.5em; margin: 2.2em 0 1.4em; }
    .blanks span { flex: 2; border-bottom: 0.6pt solid; font-size: 9.5pt; }
    .blanks .name { flex: 5; }
    .blanks .score { flex: 1; text-align: right; }
    .task { margin: 0; font-style: italic; }
    .task + table td { padding-top: 0.95em; padding-bottom: 0; border: 0; }
    .task + table .line { border-bottom: 0.6pt solid #888; }
    @media screen {
      body { background: #ece9e4; }
      section { max-width: 170mm; margin: 8mm auto; padding: 18mm 20mm; background: white;
        box-shadow: 0 1px 4px #0003; }
    }
    """
}
