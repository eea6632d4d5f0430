import Latin
import Study
import Testing

@testable import Tutor

/// Answers that pupils give because their own book or teacher gives them.
struct PupilAnswerTests {
  /// The first of a question's exercises that has this prompt.
  private func exercise(_ question: Question, of linked: LinkedTerm, showing prompt: String) throws
    -> Exercise
  {
    let seed = try (0..<2000).first {
      try linked.exercise(question, forms: "pres,ind,act", seed: $0).prompt == prompt
    }
    return try linked.exercise(question, forms: "pres,ind,act", seed: #require(seed))
  }

  @Test(arguments: [
    ("legiō, legiōnis, f.", ["-onis f", "-ionis, f."], ["-is f"]),
    ("corpus, corporis, n.", ["-oris n"], ["-ris n"]),
    ("rēx, rēgis, m.", ["-gis m"], ["-is m"]), ("rēs, reī, f.", ["-ei f"], ["-is f"]),
    ("pulcher, pulchra, pulchrum", ["-chra -chrum"], ["-era -erum"]),
    ("puella, puellae, f.", ["-ae f"], ["-e f"]),
    ("moneo, monere, monui, monitum", ["-ere -ui -itum"], ["-re -ui -itum"]),
    ("afferō, afferre, attulī, allātum", ["adferre adtuli adlatum"], ["adferre adtuli adfertum"]),
    ("cadō, cadere, cecidī, cāsum", ["cadere cecidi casurus"], ["cadere cecidi"]),
    ("sum, esse, fuī, futūrus", ["esse fui", "sum esse fui"], ["esse"]),
    ("redeō, redīre, rediī, reditum", ["redire redivi reditum"], ["redire redui reditum"]),
    ("nēmō, nēminis", ["nullius"], ["nemini"]),
    ("revertor, revertī, reversus sum", ["reverti reverti"], ["reverti"]),
  ])
  func `parts pass as other books give them`(latin: String, passing: [String], failing: [String])
    throws
  {
    let exercise = try LinkedTerm(latin, "").exercise(.parts)
    for typed in passing + failing {
      #expect(
        try exercise.verdict(on: typed).result == (passing.contains(typed) ? .right : .wrong),
        "\(typed)")
    }
  }

  @Test func `a form of every gender needs none named, and is answered in few words`() throws {
    let exercise = try exercise(.forms, of: LinkedTerm("omnis, omne", "all"), showing: "omnibus")
    #expect(exercise.answer == "dative or ablative plural, any gender")
    for typed in ["dat pl", exercise.answer] {
      #expect(try exercise.verdict(on: typed).result == .right)
    }
    #expect(try exercise.verdict(on: "dat").result == .wrong)
  }

  @Test func `a word with one number needs none named`() throws {
    #expect(
      try exercise(.forms, of: LinkedTerm("ego", "I"), showing: "mihi").verdict(on: "dat").result
        == .right)
  }

  @Test func `the cases that a table leaves out may be given`() throws {
    let exercise = try LinkedTerm("pāx, pācis, f.", "peace").exercise(.table)
    let typed = "pax pacis paci pacem pace\npaces pacum pacibus paces pacibus"
    #expect(try exercise.verdict(on: typed).result == .right)
  }

  @Test func `the translation of a namesake gets another try`() throws {
    let exercise = try exercise(
      .translate, of: LinkedTerm("volō, velle, voluī", "want"), showing: "volō")
    #expect(try exercise.verdict(on: "I fly").result == .tryAgain)
    #expect(try exercise.verdict(on: "I run").result == .wrong)
  }

  @Test func `a preposition must suit the word after it`() throws {
    let exercise = try LinkedTerm("ex, ē", "out of").exercise(.sentence)
    #expect(try ["ex", "e"].map { try exercise.verdict(on: $0).result } == [.right, .wrong])
  }

  @Test func `a word that is listed for its impersonal use gets no sentence`() {
    var generator = SeededGenerator(seed: 1)
    let term = LinkedTerm("cōnstat, cōnstāre, cōnstitit", "it is agreed")
    #expect(Exercise(.sentence, of: term, forms: FormChoice("all")!, using: &generator) == nil)
  }

  @Test(arguments: [
    ("ad", "towards", "toward", true), ("circum", "around", "round", true),
    ("glurex", "wards", "toward", false),
  ])
  func `directions pass in either English`(
    latin: String, meaning: String, typed: String, passes: Bool
  ) throws {
    let verdict = try LinkedTerm(latin, meaning).exercise(.meaning).verdict(on: typed)
    #expect((verdict.result != .wrong) == passes)
  }

  @Test func `the right parts are not those that most options have`() throws {
    var generator = SeededGenerator(seed: 1)
    let exercise = try LinkedTerm("rēx, rēgis, m.", "king").exercise(.parts)
    let choice = try #require(MultipleChoice(for: exercise, using: &generator) { [] })
    let parts = choice.options.flatMap { $0.split(separator: ", ") }
    #expect(Dictionary(grouping: parts, by: \.self).values.map(\.count) == [2, 2, 2, 2])
  }
}
