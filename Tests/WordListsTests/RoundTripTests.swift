import FoundationEssentials
import Latin
import Study
import Testing

@testable import WordLists

struct RoundTripTests {
  enum Format: CaseIterable {
    case csv, tsv, json, apkg

    func bytes(of terms: [TermRecord]) throws -> [UInt8] {
      switch self {
      case .csv: TableWriter.csv(of: terms)
      case .tsv: TableWriter.tsv(of: terms)
      case .json: JSONArchive.bytes(of: Snapshot(terms: terms))
      case .apkg: try Snapshot(terms: terms).ankiPackage()
      }
    }
  }

  private static let pieces: [String] = [
    "amō", "rēx", "king", "Chapter 4", "latin", "7", " ", ",", ";", ":", "\"", "'", "=", "+", "-",
    "@", "#", "|", "/", "\\", "?", "*", "_", "&amp;", "<b>", "<br>", "{{c1::a}}", "[sound:a]", "—",
  ]

  private func randomWord(using generator: inout SeededGenerator) -> Wording {
    func text() -> String {
      let pieces = (0..<Int.random(in: 1...4, using: &generator)).compactMap { _ in
        Self.pieces.randomElement(using: &generator)
      }
      let text = CellText.cleaned(pieces.joined())
      return text.isEmpty ? "et" : text
    }
    let isFull = Bool.random(using: &generator)
    guard isFull else { return Wording(latin: text(), meaning: text()) }
    return Wording(
      latin: text(), meaning: text() + "\n" + text(), lesson: Lesson(text()),
      partOfSpeech: PartOfSpeech.allCases.randomElement(using: &generator), note: text(),
      tags: ["-a", "War and Peace"])
  }

  @Test(arguments: Format.allCases)
  func `any text comes back from an export unchanged`(format: Format) throws {
    let reader = ListReader(judge: Judge(lexicon: nil), calendar: StudyCalendar())
    var generator = SeededGenerator(seed: 1)
    for _ in 0..<40 {
      let words = (0..<Int.random(in: 1...6, using: &generator)).map { _ in
        randomWord(using: &generator)
      }
      let bytes = try format.bytes(of: words.map { TermRecord(deck: "Latin", wording: $0) })
      #expect(try reader.read(bytes, named: "export").terms.map(\.wording) == words)
    }
  }

  @Test func `CSV has a byte order mark, and no cell that runs as a formula`() {
    let csv = String(decoding: TableWriter.csv(of: Snapshot.sample.terms), as: UTF8.self)
    #expect(
      csv.replacing("\r\n", with: "¶\n") == """
        \u{FEFF}latin,meaning,lesson,pos,note,tags,deck¶
        "rēx, rēgis, m.",king,1,noun,"compare rēgīna
        and regal","royal, decl::3",Latin¶
        '-que,and,1,conjunction,,,Latin¶
        ab,"'+ abl.: from; by",IX,preposition,,,Latin¶
        "summa, summae, f.",'=SUM(A1),IX,noun,,,Latin¶
        inquit,"says, ""quoth"" <b>he</b> & she \\ [sound:a.wav]",IX,verb,''=already guarded,,Latin¶

        """)
  }
}
