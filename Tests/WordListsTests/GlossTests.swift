import Latin
import Study
import Testing

@testable import WordLists

struct GlossTests {
  private func glossed(_ text: String) throws -> WordList {
    var options = ListReader.Options()
    options.glosses = true
    return try WordList(text: text, options: options)
  }

  private func headwords(_ list: WordList) -> [String] {
    list.words.map { Entry($0.latin).headword }
  }

  @Test(arguments: [
    "rex\nducere\nmilites\n", "rex, ducere, milites", "rex, regis, m.\nduco, -ere\nmiles militis\n",
    "Latin,English\nrex,\nducere,\nmilites,\n", "1. rex\n2. ducere\n3. milites\n",
    "#separator:tab\n#html:false\nrex\t\nducere\t\nmilites\t\n",
  ])
  func `a bare list gets the lexicon's entries`(text: String) throws {
    let list = try glossed(text)
    #expect(headwords(list) == ["rēx", "dūcō", "mīles"] && list.words[0].meaning.hasPrefix("king"))
  }

  @Test func `headings and columns give lessons, and what is unknown is skipped`() throws {
    let list = try glossed("Chapter 1\nrex\nxqzt\nChapter 2\nlex\nquid agis\n")
    #expect(list.lessons == ["Chapter 1", "Chapter 2"])
    #expect(list.skipped.map(\.reason) == [.unknownWord("xqzt"), .unknownWord("quid agis")])
    #expect(try glossed("rex,7\nlex,7\npax,8\n").lessons == ["7", "7", "8"])
  }

  @Test func `a list keeps the meanings that it has`() throws {
    let list = try glossed("rex - monarch\nlex\npax - calm\n")
    #expect(list.words.map(\.latin) == ["rex", "lēx, lēgis, f.", "pax"])
  }

  @Test func `a spelling that fits two words is named, unless its entry chooses`() throws {
    #expect(try glossed("rex\nliber\n").warnings.contains { $0.contains("liber was taken as") })
    let chosen = try glossed("rex\nliber, libri\n")
    #expect(chosen.warnings.isEmpty && chosen.words[1].meaning.hasPrefix("book"))
  }
}
