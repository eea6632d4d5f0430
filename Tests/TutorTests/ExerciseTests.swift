import Latin
import Lexicon
import Study
import Testing

@testable import Tutor

struct ExerciseTests {
  static let king = LinkedTerm("rēx, rēgis, m.", "king")
  static let deck = [
    ("dominus, dominī, m.", "master"), ("erus, erī, m.", "master"), ("aqua, aquae, f.", "water"),
    ("amō, amāre, amāvī, amātum", "love"), ("urbs, urbis, f.", "city"),
    ("nauta, nautae, m.", "sailor"),
  ].enumerated().map { LinkedTerm($1.0, $1.1, key: $0) }

  @Test func `each cell of a table is marked`() throws {
    let exercise = try Self.king.exercise(.table)
    let singular = "rex, regis, regi, regem, rege\n"
    #expect(
      try exercise.verdict(on: singular + "reges regum regibus reges regibus").result == .right)
    let wrong = try exercise.verdict(on: singular + "reges regium regibus reges regibus")
    #expect(wrong.result == .wrong)
    #expect(wrong.remarks == ["The genitive plural is rēgum, not regium."])
    #expect(try exercise.verdict(on: singular).marks.count { $0.kind == .missing } == 5)
  }

  @Test func `a table keeps to the grammar that was met, and to the forms that exist`() throws {
    #expect(try Self.king.exercise(.table, forms: "nom,acc").answer == "rēx, rēgem\nrēgēs, rēgēs")
    let camp = try LinkedTerm("castra, castrōrum, n. pl.", "camp").exercise(.table)
    #expect(camp.table?.lines.map(\.request) == ["plural (nom, gen, dat, acc, abl)"])
    let loved = try Self.deck[3].exercise(.table, forms: "perf,ind,pass")
    let typed = "amata sum, amatus es, amatus erat\namati sumus amati estis amati sunt"
    #expect(
      try loved.verdict(on: typed).remarks
        == ["The 3rd person singular is amātus est, not amatus erat."])
  }

  @Test(arguments: [Question.meaning, .latin, .parts, .forms, .translate, .sentence])
  func `of four options, only the right one would pass if it were typed`(question: Question) throws
  {
    var places: Set<Int> = []
    for seed in 0..<12 {
      let linked = Self.deck[
        question == .translate ? 3 : question == .sentence ? 0 : seed % Self.deck.count]
      let exercise = try linked.exercise(question, seed: seed)
      var generator = SeededGenerator(seed: seed)
      let made = MultipleChoice(for: exercise, using: &generator) { Self.deck }
      let choice = try #require(made)
      let passing = try choice.options.indices.filter {
        try exercise.verdict(on: choice.options[$0]).result != .wrong
      }
      #expect(
        Set(choice.options).count == 4 && passing == [choice.rightOption], "\(choice.options)")
      places.insert(choice.rightOption)
    }
    #expect(places.count >= 3)
  }

  @Test func `a sentence wants the very form that is missing`() throws {
    let exercise = try Self.king.exercise(.sentence)
    #expect((exercise.prompt, exercise.answer) == ("Populus novum ____ videt.", "rēgem"))
    #expect(try exercise.verdict(on: "regem").result == .right)
    #expect(try exercise.verdict(on: "regis").remarks == ["rēgis is the genitive singular."])
  }

  @Test func `a sentence names a verb's tense, and gives a synonym another try`() throws {
    let exercise = try Self.deck[3].exercise(.sentence)
    #expect(exercise.request.hasPrefix("the word for “love”, present"))
    #expect(try exercise.verdict(on: "diligit").result == .tryAgain)
  }

  @Test func `a synonym is no wrong option, and a small deck borrows from the lexicon`() throws {
    for seed in 0..<10 {
      var generator = SeededGenerator(seed: seed)
      let exercise = try Self.deck[0].exercise(.latin)
      let choice = MultipleChoice(for: exercise, using: &generator) { Array(Self.deck.prefix(3)) }
      #expect(choice?.options.contains("aqua") == true && choice?.options.contains("erus") == false)
    }
  }

  @Test func `a sample of the lexicon passes its own answers to every question`() throws {
    var generator = SeededGenerator(seed: 1)
    let forms = try #require(FormChoice("all"))
    for word in Lexicon.builtIn.allWords.shuffled(using: &generator).prefix(300) {
      let linked = LinkedTerm(
        LinkedTerm(word.latin, word.meaning).term, entry: word.entry, word: word)
      for question in [Question.translate, .table, .sentence] {
        guard let exercise = Exercise(question, of: linked, forms: forms, using: &generator)
        else { continue }
        let verdict = try exercise.verdict(on: exercise.answer)
        #expect(verdict.result == .right, "\(exercise.prompt): \(exercise.answer)")
      }
    }
  }

  @Test func `a sentence names ego by both its meanings`() throws {
    #expect(try LinkedTerm("ego", "I, me").exercise(.sentence).request == "the word for “I, me”")
  }

  @Test func `a missing infinitive is named, and chosen among forms of its own verb`() throws {
    let exercise = try LinkedTerm("vīvō, vīvere", "live").exercise(.sentence)
    var generator = SeededGenerator(seed: 1)
    let options = try #require(MultipleChoice(for: exercise, using: &generator) { Self.deck })
      .options
    #expect(
      exercise.request.hasSuffix("present infinitive") && options.allSatisfy { $0.hasPrefix("vīv") }
    )
  }
}
