import Study
import Testing

@testable import WordLists

struct HandoutTests {
  private let handout = Handout(
    title: "Q & <A>", words: Snapshot.sample.terms.map(\.wording),
    items: [
      Handout.Item(.latin, prompt: "king", hint: "noun", answer: "rēx, rēgis, m."),
      Handout.Item(.meaning, prompt: "-que", answer: "and"),
    ], version: 7)

  /// The sheet's words, with single spaces between them.
  private func text(of sheet: Handout.Sheet) -> String {
    let body = handout.html(of: [sheet]).split(separator: "<section>")[1]
    return HTMLText.plain(String(body)).split(whereSeparator: \.isWhitespace).joined(separator: " ")
  }

  @Test func `the word list has lessons, and shows markup as text`() {
    #expect(text(of: .list).hasPrefix("Q & <A> Word list Lesson 1 rēx, rēgis, m. king"))
    #expect(text(of: .list).contains(#"says, "quoth" <b>he</b> & she"#))
  }

  @Test func `a mixed quiz has a section for each question, and only its key the answers`() {
    #expect(
      text(of: .quiz)
        == "Q & <A> Quiz · No. 7 Name Date / 2 Give the meaning. 1 -que Give the Latin. 2 king noun"
    )
    #expect(
      text(of: .key)
        == "Q & <A> Key · No. 7 Give the meaning. 1 -que and Give the Latin. 2 king noun rēx, rēgis, m."
    )
  }

  @Test func `every word has a card with both its sides`() {
    #expect(handout.html(of: [.cards]).ranges(of: #"class="card""#).count == 5)
    #expect(text(of: .cards).contains("rēx, rēgis, m. king"))
  }

  @Test func `text in markup stays text, also in an attribute`() {
    let text = #""><script>&"#
    let markup: HTML = #"<a title="\#(text)">"#
    #expect(markup.html == #"<a title="&quot;&gt;&lt;script&gt;&amp;">"#)
  }
}
