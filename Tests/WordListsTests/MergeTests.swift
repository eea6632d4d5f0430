import FoundationEssentials
import Study
import Testing

@testable import WordLists

struct MergeTests {
  /// Words written as `Latin=meaning`, with `|` between them.
  private static func words(_ text: String) -> [Wording] {
    text.split(separator: "|").map { $0.split(separator: "=") }
      .map { Wording(latin: String($0[0]), meaning: String($0[1])) }
  }

  private static func terms(_ words: [Wording]) -> [Term] {
    words.enumerated().map {
      Term(key: .init(rawValue: $0), id: "t\($0)", deck: .init(rawValue: 1), wording: $1)
    }
  }

  private func merge(_ new: String, into old: String, isSameList: Bool = true) -> Merge {
    Merge(of: Self.words(new).map { TermRecord(wording: $0) }, into: Self.terms(Self.words(old))) {
      _ in
      isSameList
    }
  }

  @Test(arguments: [
    ("aqua=watr", "aqua=water"), ("aqua=water", "aqua=sea"), ("rex=king", "rēx=king"),
    ("mlies=soldier", "mīles=soldier"), ("rēx=king", "rēx, rēgis, m.=king"),
    ("rex=king", "rēx, rēgis=king, ruler"), ("rēx, rēgs, m.=king", "rēx, rēgis, m.=king"),
  ])
  func `a row that clearly matches a term of its list updates it`(old: String, new: String) {
    let merge = merge("et=and|" + new, into: old + "|et=and")
    #expect(merge.fates == [.unchanged(term: 1), .updated(term: 0, to: Self.words(new)[0])])
    #expect(merge.gone.isEmpty)
  }

  @Test(arguments: [
    ("os=bone", "ōs=mouth"), ("et=and", "ac=and"), ("liber=book", "līber=free"),
    ("porta=gate", "portō=carry"),
  ])
  func `another word is never taken for a corrected one`(old: String, new: String) {
    let merge = merge(new, into: old)
    #expect(merge.fates == [.new] && merge.gone == [0])
  }

  @Test func `homographs keep to their own terms, in any order`() {
    let fates = merge("cum=when, since|cum=along with", into: "cum=with|cum=when").fates
    #expect(fates.map(\.term) == [1, 0])
  }

  @Test func `a row that could be either of two terms updates neither`() {
    let merge = merge("cum=although", into: "cum=with|cum=when")
    #expect(merge.fates == [.new] && merge.gone == [0, 1])
  }

  @Test func `another list adds other meanings and changes nothing`() {
    let merge = merge("aqua=aqueduct|rex=King", into: "aqua=water|rēx=king", isSameList: false)
    #expect(merge.fates == [.new, .unchanged(term: 1)] && merge.gone.isEmpty)
  }

  @Test func `a repeated row is one term`() {
    #expect(merge("rēx=king|rēx=king", into: "").fates == [.new, .repeated])
  }

  @Test func `an edited term is known by its old text, and keeps the edit`() {
    var terms = Self.terms(Self.words("my own=words"))
    terms[0].origin.beforeEdit = .init(latin: "aqua", meaning: "watr")
    let merge = Merge(of: [TermRecord(wording: Self.words("aqua=water")[0])], into: terms) { _ in
      true
    }
    #expect(merge.fates == [.overruled(term: 0)])
  }

  @Test func `an id matches whatever the text`() {
    let word = Self.words("lēx=law")[0]
    let merge = Merge(
      of: [TermRecord(id: "t0", wording: word)], into: Self.terms(Self.words("rēx=king"))
    ) { _ in false }
    #expect(merge.fates == [.updated(term: 0, to: word)])
  }

  @Test func `a list without lessons leaves the lessons alone`() {
    let old = Self.terms([Wording(latin: "rēx", meaning: "king", lesson: "3")])
    let fates = { (word: Wording) in
      Merge(of: [TermRecord(wording: word)], into: old) { _ in true }.fates
    }
    let moved = Wording(latin: "rēx", meaning: "king", lesson: "4")
    #expect(fates(Wording(latin: "rēx", meaning: "king")) == [.unchanged(term: 0)])
    #expect(fates(moved) == [.updated(term: 0, to: moved)])
  }

  @Test(arguments: 0..<20)
  func `whatever the lists, each term has one fate, and merging again changes nothing`(seed: Int) {
    var random = SeededGenerator(seed: seed)
    let pool = ["os", "ōs", "cum", "rex", "rēx, rēgis", "lēx"].flatMap { latin in
      ["bone", "mouth", "with", "king", "king, ruler"].map { Wording(latin: latin, meaning: $0) }
    }
    var old = Array(pool.shuffled(using: &random).prefix(8))
    let rows = pool.shuffled(using: &random).prefix(8).map { TermRecord(wording: $0) }
    let merge = Merge(of: rows, into: Self.terms(old)) { _ in true }
    #expect((merge.fates.compactMap(\.term) + merge.gone).sorted() == Array(old.indices))
    for (row, fate) in zip(rows, merge.fates) {
      if case .updated(let term, let word) = fate { old[term] = word }
      if fate == .new { old.append(row.wording) }
    }
    let again = Merge(of: rows, into: Self.terms(old)) { _ in true }
    #expect(again.fates.allSatisfy { if case .unchanged = $0 { true } else { false } })
  }

  @Test func `an answer is known again though its time has moved a little`() {
    let answer = { (seconds: Double) in
      Answer(
        question: .meaning, mode: .drill, rating: .good, time: Date(timeIntervalSince1970: seconds),
        day: StudyCalendar().day(of: Date(timeIntervalSince1970: seconds)))
    }
    let incoming = [10.002, 10.5, 60].map(answer)
    #expect(History.answers(incoming, missingFrom: [answer(10)]) == [10.5, 60].map(answer))
  }

  @Test func `a browser's copy of a file is known by its name`() {
    let list = ListName("List.csv")
    #expect(
      ["list (1).csv", "List(2).csv", "List - Copy.csv", "list copy 2.csv", "List - Kopie (2).csv"]
        .allSatisfy {
          ListName($0).isCopy(of: list)
        })
    #expect(!["List.csv", "List 2.csv", "(1).csv"].contains { ListName($0).isCopy(of: list) })
  }
}
