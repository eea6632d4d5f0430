import ControllerKit
import Latin
import Testing

@testable import Tabella

struct OptionLayoutTests {
  private static let meanings = [
    "a soldier who serves in the legion on foot", "a soldier who serves in the legion on horseback",
    "a soldier who serves in the legion on horse patrol", "king",
  ]

  private func rows(_ options: [String], areParses: Bool = false, width: Int, height: Int)
    -> [String]
  {
    OptionLayout(options, areParses: areParses, in: Size(width: width, height: height)).blocks
      .joined().map(\.string)
  }

  @Test func `parses are abbreviated together, and only when one does not fit`() {
    let parses = [
      "future perfect indicative active, 3rd person plural", "dative or ablative plural",
    ]
    #expect(rows(parses, areParses: true, width: 60, height: 2) == parses)
    #expect(
      rows(parses, areParses: true, width: 35, height: 2) == [
        "fut perf ind act, 3rd pl", "dat or abl pl",
      ])
  }

  @Test func `no two tags are abbreviated alike`() {
    #expect(
      Set(Latin.Tag.allCases.map(\.name.abbreviatingParses)).count == Latin.Tag.allCases.count)
  }

  @Test func `long options wrap where there are rows, and each row belongs to its option`() {
    let layout = OptionLayout(Self.meanings, areParses: false, in: Size(width: 35, height: 8))
    #expect(layout.blocks.map { $0.map(\.string).joined(separator: " ") } == Self.meanings)
    #expect((0...7).map(layout.option) == [0, 0, 1, 1, 2, 2, 3, nil])
  }

  @Test func `options that must be cut keep what sets them apart`() {
    #expect(
      rows(Self.meanings, width: 35, height: 4) == [
        "a soldier… legion on foot", "a soldier… on horseback", "a soldier… on horse patrol",
        "king",
      ])
  }
}
