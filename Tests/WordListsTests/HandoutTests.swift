import Study
import Testing

@testable import WordLists

struct HandoutTests {
  private let sheets = Handout(
    title: "Q & <A>", words: Snapshot.sample.terms.map(\.wording), question: .latin,
    items: [Handout.Item(prompt: "king", hint: "noun", answer: "rēx, rēgis, m.")]
  ).html.split(separator: "<section>").dropFirst().map { HTMLText.plain(String($0)) }

  @Test func `the word list has lessons, and shows markup as text`() {
    #expect(sheets[0].hasPrefix("Q & <A>\nWord list\nLesson 1\nrēx, rēgis, m. king"))
    #expect(sheets[0].contains(#"says, "quoth" <b>he</b> & she"#))
  }

  @Test func `the quiz has a line for the name, and only the key has the answers`() {
    #expect(sheets.count == 3)
    #expect(sheets[1] == "Q & <A>\nQuiz\nName Date / 1\nGive the Latin.\n1 king noun")
    #expect(sheets[2] == "Q & <A>\nKey\n1 king noun rēx, rēgis, m.")
  }
}
