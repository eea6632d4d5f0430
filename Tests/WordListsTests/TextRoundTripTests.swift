import Latin
import Study
import Testing

@testable import WordLists

/// Seeded properties: what is written is read back.
struct TextRoundTripTests {
  private static let awkward = [
    "rēx", "king", ",", ";", "\"", "\"\"", " ", "\t", "\n", "|", " - ", ":", "#", "'", "=", "-que",
    "<b>", "&amp;", "Chapter 1", "{{c1::", "1.", "*", "王", "m.", "//",
  ]

  private static func text(using random: inout SeededGenerator) -> String {
    (0..<Int.random(in: 1...5, using: &random))
      .compactMap { _ in awkward.randomElement(using: &random) }.joined()
  }

  @Test(arguments: [Separator.comma, .semicolon, .tab, .pipe, .dash, .text("::")])
  func `any quoted cells come back as they were`(separator: Separator) throws {
    var random = SeededGenerator(seed: 1)
    for lineEnd in ["\n", "\r\n", "\r"] {
      let rows = (0..<60).map { _ in
        (0..<Int.random(in: 1...4, using: &random)).map { _ in Self.text(using: &random) }
      }
      let quoted = { (cell: String) in "\"" + cell.flatMap { $0 == "\"" ? "\"\"" : "\($0)" } + "\""
      }
      let file = rows.map { $0.map(quoted).joined(separator: separator.written) + lineEnd }.joined()
      #expect(
        try Splitter.table(from: Array(file.utf8), separator: separator).rows.map(\.cells) == rows)
    }
  }

  @Test(arguments: 0..<8)
  func `our own CSV and TSV come back whole, however awkward the text`(seed: Int) throws {
    var random = SeededGenerator(seed: seed)
    let words = (0..<25).map { _ in
      CellText.cleaned(
        Wording(
          latin: Self.text(using: &random), meaning: Self.text(using: &random),
          lesson: Bool.random(using: &random) ? Lesson(Self.text(using: &random)) : nil,
          partOfSpeech: PartOfSpeech.allCases.randomElement(using: &random),
          note: Self.text(using: &random), tags: ["War and Peace", "decl::3"]))
    }.filter { SkippedRow.Reason(lackOf: $0) == nil }
    let terms = words.map { TermRecord(wording: $0) }
    #expect(try WordList(bytes: TableWriter.csv(of: terms)).words == words)
    #expect(try WordList(bytes: TableWriter.tsv(of: terms)).words == words)
  }

  @Test func `a term joined from long columns comes back from our exports`() throws {
    let long = String(repeating: "rose ", count: 8000)
    let list = try WordList(text: "latin,meaning,meaning\nrosa,\(long),\(long)\n")
    #expect(list.words[0].meaning.utf8.count > Limits.cellBytes)
    #expect(try WordList(bytes: TableWriter.csv(of: list.terms)).words == list.words)
    #expect(
      try WordList(bytes: JSONArchive.bytes(of: Snapshot(terms: list.terms))).words == list.words)
  }

  @Test(arguments: 0..<40)
  func `words come back from any order of columns, with no header and no macrons`(seed: Int) throws
  {
    var random = SeededGenerator(seed: seed)
    let start = Int.random(in: 0..<Wording.core.count - 30, using: &random)
    let words = Wording.core[start..<start + 30].enumerated().map { index, word in
      Wording(
        latin: Spelling.withoutDiacritics(word.latin), meaning: word.meaning,
        lesson: Lesson("\(7 + index / 10)"), partOfSpeech: word.partOfSpeech)
    }
    let order = (0..<5).shuffled(using: &random)
    let separator = [",", ";", "\t", "|"].randomElement(using: &random) ?? ","
    let lines = words.enumerated().map { index, word in
      let cells = [
        word.latin, word.meaning, word.lesson?.name ?? "", word.partOfSpeech?.rawValue ?? "",
        "\(index + 1)",
      ]
      return order.map { cells[$0].contains(separator) ? "\"\(cells[$0])\"" : cells[$0] }
        .joined(separator: separator)
    }
    // Words that the lexicon lacks are judged by their shape.
    let list = try TextReader(options: .init(), judge: Judge(lexicon: nil))
      .read(Array(lines.joined(separator: "\n").utf8), kind: "Text")
    #expect(list.words == words)
  }
}
