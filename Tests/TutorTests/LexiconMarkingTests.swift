import Study
import Testing

@testable import Tutor

struct LexiconMarkingTests {
  @Test(arguments: [
    (
      "magnus, magna, magnum", "great; important", ["big", "large, great"], ["small", "big, small"]
    ),
    ("caelum, caeli (n)", "sky", ["heaven"], ["chisel"]),
    ("ancilla, -ae, f.", "female slave", ["slave girl", "maid"], ["mistress"]),
    ("cum", "with", ["together with"], ["when", "although"]),
    ("liber, libri m.", "book", ["the book"], ["free"]),
    ("in", "in, on (+ abl.)", ["within"], ["into", "on + acc"]),
    ("ad", "to, towards (+ acc.)", ["to + acc", "toward"], ["to + abl"]),
    ("nōlō, nōlle", "not want", ["not to want"], ["want"]),
    ("vīcīnī", "neighbours, defences, to practise", ["neighbors", "defenses", "practice"], []),
    ("rex, regis m.", "König", ["könig"], ["king"]),
  ])
  func `a synonym passes for the term's own sense, and for no other`(
    latin: String, meaning: String, passing: [String], failing: [String]
  ) throws {
    let exercise = try LinkedTerm(latin, meaning).exercise(.meaning)
    for typed in passing + failing {
      let expected: Verdict.Result = passing.contains(typed) ? .right : .wrong
      #expect(try exercise.verdict(on: typed).result == expected, "\(typed)")
    }
  }

  @Test(arguments: [
    (Question.latin, "errabant", "errābant is the imperfect indicative active, 3rd person plural."),
    (.latin, "regem", "That is a form of rēx, king."),
    (
      .meaning, "be mistaken", "errō can mean “be mistaken”, but your list has it in another sense."
    ),
  ])
  func `a wrong answer is explained`(question: Question, typed: String, remark: String) throws {
    let exercise = try LinkedTerm("errō, errāre, errāvī, errātum", "wander").exercise(question)
    #expect(try exercise.verdict(on: typed).remarks == [remark])
  }

  @Test func `abbreviated parts pass spelt out, or as dictionaries give them`() throws {
    let exercise = try LinkedTerm("claudere, -sisse, -sum", "shut").exercise(.parts)
    #expect(try exercise.verdict(on: "clausisse clausum").result == .right)
    #expect(try exercise.verdict(on: "claudo claudere clausi clausum").result == .right)
    #expect(try exercise.verdict(on: "claudo claudere claudi clausum").result == .wrong)
  }

  @Test func `a meaning that was counted right passes among the others`() throws {
    let exercise = try LinkedTerm("rēx, rēgis, m.", "king").exercise(.meaning)
    #expect(try exercise.verdict(on: "king, potentate").disputed == ["potentate"])
    let again = try exercise.verdict(on: "a potentate; king", accepted: ["potentate"])
    #expect((again.result, again.disputed) == (.right, ["potentate"]))
    #expect(try exercise.verdict(on: "potentate, cook", accepted: ["potentate"]).result == .wrong)
  }

  @Test func `a wrong number or case is not said to be another sense`() throws {
    #expect(
      try LinkedTerm("tū", "you (sg.)").exercise(.meaning).verdict(on: "you plural").remarks == [])
    #expect(
      try LinkedTerm("sine", "without (+ abl.)").exercise(.meaning).verdict(on: "without + acc")
        .remarks == [])
  }

  @Test func `a number is sought by its word, and not by its digits`() {
    #expect(MeaningKey.searchText(of: "eight") == "eight")
  }

  @Test(arguments: [
    (Question.parts, "fīlius, fīliī, m.", "son", "fīlī m"),
    (.latin, "rēs pūblica, reī pūblicae, f.", "state", "respublica"),
  ])
  func `another standard spelling passes`(
    question: Question, latin: String, meaning: String, typed: String
  ) throws {
    #expect(try LinkedTerm(latin, meaning).exercise(question).verdict(on: typed).result == .right)
  }
}
