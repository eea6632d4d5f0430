import Archive
import FoundationEssentials
import Study
import TestSupport
import Testing

@testable import WordLists

struct AnkiHistoryTests {
  private func read(_ name: String, after sql: String? = nil) throws -> WordList {
    try WordList(bytes: AnkiPackageTests.package(name, after: sql))
  }

  @Test func `the first scheduler had no Hard while learning`() throws {
    #expect(try read("v1.apkg").terms[0].answers.map(\.rating) == [.good, .good, .good, .good])
  }

  @Test func `a learning step of a day is not graduation`() throws {
    let list = try read("v1.apkg", after: "UPDATE revlog SET ivl = 1 WHERE ivl = -600")
    #expect(list.terms[0].answers.map(\.result?.phase) == [.learning, .review, .review, .review])
  }

  @Test func `a new card that was given a due date was not reviewed in the future`() throws {
    let card = try read("setdue-1.apkg").terms[0].cards[0]
    #expect(card.lastReviewDay.description == "2026-12-25")
    #expect(StudyCalendar().day(of: card.schedule.due) == card.lastReviewDay + 60)
  }

  @Test func `notes with the English in front are turned, and ask for the Latin`() throws {
    let list = try read("english-first.apkg")
    #expect(list.pairs.first == "rēx, rēgis, m. = king")
    #expect(list.pairs.suffix(2) == ["nauta, -ae m. = sailor", "agricola, -ae m. = farmer"])
    #expect(list.warnings.isEmpty)

    let one = try read(
      "v1.apkg", after: "UPDATE notes SET flds = 'king' || char(31) || 'rēx' WHERE sfld = 'rēx'")
    #expect(one.pairs == ["amō = love", "rēx = king", "lēx = law"])
    #expect(one.terms.map(\.cards[0].question) == [.meaning, .latin, .meaning])
  }

  @Test(arguments: [
    ("Card", "{{Word}}", "{{English}}<br>{{Parts}}", Question.meaning),
    ("Card", "{{Word}}", "{{FrontSide}}{{Parts}}", .parts),
    ("Card", "{{Word}} {{English}} {{type:Parts}}", "{{English}}{{type:Parts}}", .parts),
    ("Principal parts", "{{Word}}", "{{Parts}}<br>{{English}}", .parts),
    ("Card", "{{English}} {{hint:Word}}", "{{Word}}, {{Parts}}", .latin),
  ])
  func `a card asks for what its back adds`(
    name: String, front: String, back: String, question: Question
  ) {
    let type = AnkiCollection.NoteType(
      fieldNames: ["Word", "Parts", "English"],
      templates: [AnkiCollection.Template(name: name, front: front, back: back)])
    #expect(type.questions(roles: [.latin, .latin, .meaning]) == [question])
  }

  @Test func `personal parameters and retention are spoken of`() throws {
    let presets = #"{"1": {"fsrsParams6": [0.3, 1.1], "desiredRetention": 0.85}}"#
    let warnings = try read("v1.apkg", after: "UPDATE col SET dconf = '\(presets)'").warnings
    #expect(warnings.count == 2)
    #expect(warnings.first?.contains("`tabella fit`") == true)
    #expect(warnings.last?.contains("`tabella config retention 0.85`") == true)
    #expect(try read("setdue-1.apkg").warnings.isEmpty)
  }

  @Test func `a package reads the same without its media`() throws {
    let path = Project.fixture("Anki/latin-modern.apkg")
    let slim = try #require(AnkiPackage.withoutMedia(at: path))
    #expect(try ZipArchive(slim).contents(of: "0").isEmpty)
    #expect(try WordList(bytes: slim) == read("latin-modern.apkg"))
  }
}
