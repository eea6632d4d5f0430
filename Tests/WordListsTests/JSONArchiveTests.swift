import FoundationEssentials
import Study
import Testing

@testable import WordLists

struct JSONArchiveTests {
  private func read(_ json: String) throws -> Snapshot {
    try JSONArchive.read(Array(json.utf8), calendar: StudyCalendar())
  }

  private func damage(_ detail: String) -> ListError {
    ListError(.damaged(kind: "JSON file", detail: detail))
  }

  static var everything: Snapshot {
    var snapshot = Snapshot.sample
    let day = StudyDay(rawValue: 20_826)
    let written = TermFilter(lessons: .written("1-3"), tag: "royal", partOfSpeech: .noun)
    snapshot.decks = [
      DeckRecord(
        name: "Latin", course: Course(lessonReached: "IX", questions: [.latin], answering: .typed),
        plans: [
          Plan(filter: written, questions: [.meaning, .parts], day: day),
          Plan(name: "finals", filter: TermFilter(), questions: [.forms], day: day + 30),
        ]),
      DeckRecord(
        name: "Empty",
        plans: [
          Plan(filter: TermFilter(lessons: .named(["1", ""])), questions: [.latin], day: day)
        ]),
    ]
    snapshot.knownWords = ["et", "sum"]
    snapshot.settings = ["macrons": "require"]
    snapshot.terms[2].origin = Origin(file: "a.csv", beforeEdit: .init(latin: "ā", meaning: "by"))
    snapshot.terms[2].answers[0].mistakenFor = "id0"
    return snapshot
  }

  @Test func `everything comes back from an export`() throws {
    let bytes = JSONArchive.bytes(of: Self.everything)
    #expect(try JSONArchive.read(bytes, calendar: StudyCalendar()) == Self.everything)
  }

  @Test func `missing values are null and control characters are escaped`() {
    let members = JSON.members(of: Wording(latin: "a\u{1}\"", meaning: "b\n"), id: "1", deck: nil)
    #expect(
      JSON.object(members).text == """
        {"id":"1","deck":null,"latin":"a\\u0001\\"","meaning":"b\\n","lesson":null,"pos":null,\
        "note":null,"tags":[]}
        """)
  }

  @Test func `a timestamp keeps every millisecond`() {
    #expect(Date(milliseconds: 1_799_092_800_007).timestamp == "2027-01-04T20:00:00.007Z")
    for millisecond in 1_799_092_799_500..<1_799_092_800_500 {
      let text = Date(milliseconds: millisecond).timestamp
      #expect(Date(timestamp: text)?.milliseconds == millisecond)
    }
  }

  @Test func `a card needs only the documented keys`() throws {
    let snapshot = try read(
      """
      {"format": 1, "terms": [{"latin": "rēx", "meaning": "king",
        "answers": [{"time": "2027-01-05T03:00:00Z", "mode": "review", "ask": "meaning", "rating": 4}],
        "cards": [{"ask": "meaning", "due": "2027-01-12T04:00:00Z", "stability": 8, "difficulty": 1}]
      }]}
      """)
    #expect(snapshot.terms.first?.cards.first?.lastReviewDay.description == "2027-01-04")
  }

  @Test(arguments: [
    (#""meaning":"and""#, #""sense":"and""#, "terms[1].meaning is missing"),
    (#""rating":3"#, #""rating":5"#, "terms[0].answers[0].rating has a value that it cannot have"),
    (
      #""stability":2.3065"#, #""stability":0"#,
      "terms[0].answers[0].result.stability has a value that it cannot have"
    ),
    (
      #""ask":"latin","last"#, #""ask":"meaning","last"#,
      "terms[0].cards has a value that it cannot have"
    ),
    ("\n]}", "", "it is not whole, valid JSON"),
  ])
  func `a wrong value is named by its place`(old: String, new: String, detail: String) {
    let json = String(decoding: JSONArchive.bytes(of: .sample), as: UTF8.self)
    #expect(throws: damage(detail)) { try read(json.replacing(old, with: new)) }
  }

  @Test func `deep, endless and newer files are refused`() {
    #expect(throws: damage("it is not whole, valid JSON")) {
      try read(String(repeating: "[", count: 200_000))
    }
    let mass = #"{"format":1,"terms":["# + String(repeating: "0,", count: Limits.rows) + "0]}"
    #expect(throws: ListError(.tooManyRows)) { try read(mass) }
    #expect(throws: ListError(.unsupported(kind: "the export of a newer Tabella"))) {
      try read(#"{"format": 2, "terms": []}"#)
    }
  }
}
