import Latin
import Passages
import Study
import WordLists

extension Reading {
  /// So many words of text and their vocabulary take about a third of a page.
  private static let portionSize = 45

  /// A page to print: the text in portions, each above the words in it that are not known.
  package func handout(titled heading: String?) -> [UInt8] {
    var page = HTMLPage(title: heading.flatMap(TypedText.optional) ?? title, style: Self.style)
    let portions: [HTML] = passage.portions(ofAbout: Self.portionSize).map {
      """
      <article>
      <div lang="la" class="\(passage.isVerse ? "verse" : "prose")">
      \(paragraphs(of: $0))
      </div>
      <ul>
      \(vocabulary(of: $0))
      </ul>
      </article>
      """
    }
    page.addSheet("Text and vocabulary", "\(portions)")
    return Array(page.html.utf8)
  }

  /// A paragraph for each line. A verse has its number if it is a fifth, or the portion's first.
  private func paragraphs(of portion: Passage.Portion) -> [HTML] {
    let lines = passage.spans[portion.spans].split {
      if case .lineBreak = $0 { true } else { false }
    }
    let first = passage.tokens[portion.tokens.lowerBound].line
    return lines.map { spans in
      let parts: [HTML] = spans.map { span in
        switch span {
        case .lineNumber(let line)
        where passage.isVerse && (line.isMultiple(of: 5) || line == first):
          #"<span class="line">\#(line)</span>"#
        case .marker(let label): #"<span class="marker">\#(label)</span>"#
        case .heading(let text): #"<span class="heading">\#(text)</span>"#
        default: "\(passage.text(of: span))"
        }
      }
      return "<p>\(HTML(stringLiteral: parts.map(\.html).joined()))</p>"
    }
  }

  /// Each word once, in order of appearance. One that nothing explains has room to be written in.
  private func vocabulary(of portion: Passage.Portion) -> [HTML] {
    var seen: Set<String> = []
    var lastLine = 0
    return portion.tokens.compactMap { token in
      guard let gloss = gloss(ofToken: token), seen.insert(gloss.html).inserted else { return nil }
      let line = passage.tokens[token].line
      defer { lastLine = line }
      let number: HTML =
        passage.isVerse && line != lastLine ? #"<span class="line">\#(line)</span>"# : ""
      return "<li>\(number)\(gloss)</li>"
    }
  }

  /// Where the sentence leaves it open which word is meant, the next likeliest stands beside it.
  private func gloss(ofToken token: Int) -> HTML? {
    let status = statuses[token]
    guard let lemma = parses.best(ofToken: token)?.lemma else {
      return status == .unrecognized ? "\(HTML.entry(passage.tokens[token].text)) …" : nil
    }
    guard status == .unknown || (status == .name && lemma.isProperName && !isKnown(lemma)) else {
      return nil
    }
    let source: HTML = lemma.dictionary.map { #" <span class="aside">(\#($0))</span>"# } ?? ""
    let rival = parses.rivalWord(ofToken: token).map { (other: Lemma) -> HTML in
      #" <span class="aside">or <span lang="la">\#(other.headword)</span>, \#(other.wording.meaning)</span>"#
    }
    return
      "\(HTML.entry(lemma.wording.latin)) <i>\(lemma.wording.meaning)</i>\(source)\(rival ?? "")"
  }

  private static let style = """
    article { margin-bottom: 1.5em; break-inside: avoid; overflow-wrap: break-word; }
    article p { position: relative; margin: 0; font-size: 12.5pt; line-height: 1.65; }
    .verse p { padding-left: 4.5em; text-indent: -2em; }
    .line { position: absolute; left: 0; width: 1.9em; text-indent: 0; text-align: right; }
    .line, .marker { color: #7a2e1d; font-size: 8.5pt; }
    p .line { line-height: 22pt; }
    .heading { font-size: 10pt; letter-spacing: 0.08em; }
    ul { columns: 2; column-gap: 1.5em; margin: 0.6em 0 0; padding: 0.5em 0 0;
      border-top: 0.4pt solid #bbb; font-size: 9.5pt; line-height: 1.3; list-style: none; }
    ul:not(:has(li)) { display: none; }
    li { position: relative; padding-left: 1.2em; text-indent: -1.2em; break-inside: avoid; }
    .verse + ul li { padding-left: 3.4em; }
    """
}
