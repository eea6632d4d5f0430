import Latin
import Study
import Testing

@testable import Tutor

struct MarkerTests {
  typealias Pair = (latin: String, meaning: String)

  static let love: Pair = ("amō, amāre, amāvī, amātum", "to love, like")

  /// Marks an answer to the first term of a deck.
  func verdict(
    _ typed: String, _ question: Question = .meaning, in deck: Pair..., macrons: MacronRule = .note
  ) throws -> Verdict {
    let terms = deck.enumerated().map { index, pair in
      let word = Study.Wording(latin: pair.latin, meaning: pair.meaning)
      let term = Term(
        key: .init(rawValue: index), id: "\(index)", deck: .init(rawValue: 1), wording: word)
      return LinkedTerm(term, entry: Entry(pair.latin), word: nil)
    }
    var generator = SeededGenerator(seed: 1)
    let exercise = try #require(
      Exercise(
        question, of: terms[0], forms: .firstYear, using: &generator))
    let marker = Marker(
      macrons: macrons, listMarksAllMacrons: Macrons.areComplete(in: deck.map(\.latin)))
    return try marker.verdict(on: typed, as: exercise) { _ in terms }
  }

  func expect(_ passing: [String], but failing: [String], asking question: Question, of term: Pair)
    throws
  {
    for typed in passing + failing {
      let expected: Verdict.Result = passing.contains(typed) ? .right : .wrong
      #expect(try verdict(typed, question, in: term).result == expected, "\(typed)")
    }
  }

  @Test(arguments: [
    (
      "to love, like", ["love", "like; love", "To Love", "I love", "love or like", "love,"],
      ["hate", "", "to", "love, hate", ","]
    ),
    ("king", ["the king", "a king"], ["ring", "kin"]),
    (
      "(away) from, by (+ abl.)", ["from", "away from", "by + abl.", "(away) from"],
      ["abl", "away"]
    ),
    (
      "be unwilling/not want", ["not want", "to be unwilling", "I am unwilling"],
      ["want", "be willing"]
    ),
    ("envy + dat.", ["envy", "envy dat", "envy (+ dative)"], ["dat"]),
    ("to, towards", ["to", "towards"], ["the"]),
    ("be away, absent", ["be absent", "absent"], ["be"]),
    ("look at/after", ["look after", "look at"], ["look"]),
    ("slave-girl\nmaid", ["slave girl", "maid"], ["slave"]),
    ("honour, theatre", ["honor", "theater"], ["hour"]),
    ("groß(artig), müde", ["groß", "großartig", "mude"], ["artig"]),
    ("ablative", ["Ablative"], ["dative"]),
    ("bring/carry back", ["bring back", "carry back"], ["back"]),
    ("he/she/it says", ["he says", "it says", "says"], ["they say"]),
    ("how big? how much?", ["how big", "how much?"], ["how"]),
    ("young man or woman", ["young man", "young woman"], ["young", "young man or dog"]),
    ("more or less", ["more or less"], ["more"]),
    ("supply (plural = supplies, troops)", ["troops", "supply, troops"], ["plural"]),
    ("1. run 2. hurry - rush", ["run", "hurry", "rush"], ["1"]),
    ("farmhouse, cannot", ["farm house", "can't"], ["farm"]),
    ("bank of a river", ["bank of the river"], ["river"]),
    ("prep. + acc. through", ["through"], ["prep"]),
    ("trust w/ dat., help s.o. etc.", ["trust", "help", "help someone"], ["someone"]),
    ("you (pl.)", ["you", "you plural"], ["you (sg.)", "you singular"]),
    ("in (+ abl.); into + acc./dat.", ["in + abl", "into + dat"], ["in + acc", "into (+ abl.)"]),
    ("to owe; ought", ["ought to"], ["to"]),
    ("be able to", ["be able", "I am able to"], ["be"]),
    ("go to", ["go to"], ["go"]),
    ("he, she, it gives", ["she gives", "he/she/it gives", "s/he gives", "gives"], ["he"]),
    ("him/her/itself", ["himself", "herself"], ["myself", "self"]),
    ("some/anyone", ["someone", "anyone"], ["one"]),
    ("ﬁnd, suﬀer", ["find", "suffer"], ["fnd"]),
    ("a hundred", ["100", "one hundred"], ["10", "two hundred"]),
    ("10,000", ["10000", "ten thousand", "10,000"], ["10", "000", "ten"]),
    ("twenty-first", ["21st"], ["21", "1st"]),
    ("201", ["two hundred and one"], ["two hundred"]),
    ("der Anker; die Frau", ["Anker", "der Anker", "frau"], ["der", "die"]),
    ("l'eau; het water", ["eau", "water"], ["het"]),
    ("zu groß, übermäßig", ["zu gross", "uebermaessig"], ["groß"]),
    ("(hij / zij) is; ik oordeel", ["is", "zij is", "oordeel"], ["hij"]),
    ("die down", ["die down"], ["down"]),
    ("singular, unique", ["singular"], ["plural"]),
  ])
  func `any listed meaning passes`(meaning: String, passing: [String], failing: [String]) throws {
    try expect(passing, but: failing, asking: .meaning, of: ("x", meaning))
  }

  @Test(arguments: [
    (
      "est", "is", ["he is", "he/she/it is", "he, she, it is", "he or she is"], ["they are", "he"]
    ),
    ("sunt", "they are", ["are", "they are"], ["we are"]),
    ("amō", "love", ["I love"], ["they love", "he love"]),
    (
      "Cōgitō, ergō sum", "I think, therefore I am",
      ["I think therefore I am", "I think, therefore I am"], ["think", "therefore I am"]
    ),
    ("Dum spīrō spērō", "While I breathe, I hope", ["while I breathe I hope"], ["I hope"]),
    ("Vēnī, vīdī, vīcī", "I came I saw I won", ["I came, I saw, I won"], ["I came"]),
    ("quam ob rem", "why, therefore", ["why", "therefore"], ["thing"]),
  ])
  func `the Latin tells which pronouns and commas belong to a meaning`(
    latin: String, meaning: String, passing: [String], failing: [String]
  ) throws {
    try expect(passing, but: failing, asking: .meaning, of: (latin, meaning))
  }

  @Test(arguments: [("mihī̆", "mihi"), ("mihī̆", "mihī"), ("tibi", "tibī"), ("homō̆", "homo")])
  func `a vowel of either length passes with both`(entry: String, typed: String) throws {
    let marked = try verdict(typed, .latin, in: (entry, "x"), Self.love, macrons: .require)
    #expect(marked.result == .right)
  }

  @Test func `a slip in a long word is a near miss, unless it spells another meaning`() throws {
    let receive: Pair = ("accipiō", "receive; accept")
    #expect(try verdict("recieve", in: receive).remarks == ["Mind the spelling: receive."])
    #expect(try verdict("accept, receve", in: receive).rating == .hard)
    #expect(try verdict("gril", in: ("puella", "girl")).result == .nearMiss)
    #expect(try verdict("gill", in: ("puella", "girl")).result == .wrong)
    #expect(try verdict("deceive", in: receive).result == .wrong)
    #expect(try verdict("reciev", in: receive).result == .wrong)
    let house = try verdict(
      "house", in: ("equus, equī, m.", "horse"), ("domus, domūs, f.", "house"))
    #expect(house.result == .wrong)
    #expect(house.remarks == ["That is domus, house."])
  }

  @Test(arguments: [
    (
      love.latin, ["amo", "Amo, amare", "amō amāre amāvī amātus", "amare", "amare, amo, amavi"],
      ["ama", "amat", "amor", "amo, amere", "amavi", "are"]
    ),
    ("iuvenis, iuvenis, m.", ["juvenis", "iuuenis", "iuvenis m"], ["iuvenes", "iuvenis f"]),
    ("rēs pūblica, reī pūblicae, f.", ["res publica"], ["res"]),
    ("ā, ab, abs", ["a", "ab", "a, ab"], ["ad"]),
    ("hic, haec, hoc", ["hic", "hic haec hoc"], ["haec"]),
    ("-que", ["que", "-que"], ["qui"]),
    ("neque (nec)", ["neque", "nec"], ["ne"]),
    ("ā(b)", ["a", "ab"], ["b"]),
    ("atque or ac", ["atque", "ac"], ["or"]),
    ("in (+acc)", ["in + accusative"], ["in + abl", "acc"]),
    ("cantāre", ["canto", "canto, cantare", "cantare, canto"], ["cantat"]),
    ("Cōgitō, ergō sum", ["cogito ergo sum"], ["cogito"]),
    (
      "amica, amicae (f) and amicus, amici (m)", ["amicus", "amica", "amicus, amici, m"], ["amici"]
    ),
    ("ﬂōs, ﬂōris, m.", ["flos"], ["fos"]),
    ("cælum, cælī, n.", ["caelum"], ["celum"]),
    ("cum", ["cum + abl."], ["cum abl"]),
    ("imperō (1)", ["impero, imperare, imperavi", "imperare"], ["imperat", "impero, imperere"]),
    ("rēx, rēgis", ["rex, regis, m."], ["rex, regem"]),
  ])
  func `the headword passes, and no ending is forgiven`(
    entry: String, passing: [String], failing: [String]
  ) throws {
    try expect(passing, but: failing, asking: .latin, of: (entry, "x"))
  }

  @Test func `macrons are ignored, noted or required`() throws {
    #expect(try verdict("amo", .latin, in: Self.love, macrons: .ignore).remarks == [])
    let noted = try verdict("amo", .latin, in: Self.love)
    #expect((noted.result, noted.remarks) == (.right, ["Mind the macrons: amō."]))
    #expect(noted.marks[0].expectedLetters.map(\.differs) == [false, false, true])
    for (typed, result) in [("amō", Verdict.Result.right), ("amo", .wrong), ("āmō", .wrong)] {
      #expect(try verdict(typed, .latin, in: Self.love, macrons: .require).result == result)
    }
  }

  @Test func `in a partly marked list an unmarked vowel is unknown`() throws {
    let warn: Pair = ("moneo, monēre, monui, monitum", "warn")
    #expect(try verdict("moneō, monēre", .latin, in: warn, macrons: .require).result == .right)
    #expect(try verdict("moneo, monere", .latin, in: warn, macrons: .require).result == .wrong)
    #expect(
      try verdict("rēx", .latin, in: ("rex", "king"), warn, macrons: .require).result == .right)
  }

  @Test func `another word is named, and a synonym gets another try`() throws {
    let book: Pair = ("liber, librī, m.", "book")
    let free: Pair = ("līber, lībera, līberum", "free")
    #expect(try verdict("book", in: free, book).remarks == ["That is liber, book."])
    let synonym = try verdict("diligo", .latin, in: Self.love, ("dīligō, dīligere", "esteem, love"))
    #expect((synonym.result, synonym.rating) == (.tryAgain, nil))
    #expect(try verdict("when", in: ("cum", "with"), ("cum", "when")).result == .tryAgain)
  }

  @Test(arguments: [
    (love.latin, "amāre, amāvī, amātum", [Mark.Kind.right, .right, .right]),
    (love.latin, "amo amare amavi amatus", [.right, .right, .right, .right]),
    (love.latin, "amare amavi", [.right, .right, .missing]),
    (love.latin, "amare amatum", [.right, .missing, .right]),
    (love.latin, "amare amui amatum", [.right, .wrong, .right]),
    (love.latin, "amavi amare amatum", [.wrong, .wrong, .right]),
    ("timeō, timēre, timuī", "timere timui", [.right, .right]),
    ("sequor, sequī, secūtus sum", "sequi, secutus sum", [.right, .right]),
    ("puella -ae f.", "-ae, feminine", [.right, .right]),
    ("puella -ae f.", "puellae m", [.right, .wrong]),
    ("puella -ae f.", "puellae f m", [.right, .right, .wrong]),
    ("cīvis, cīvis, m./f.", "civis m/f", [.right, .right]),
    ("castra, castrōrum, n. pl.", "castrorum n. pl.", [.right, .right]),
    ("vīrēs, -ium, fpl.", "virium, feminine plural", [.right, .right]),
    ("cīvis, cīvis, m./f.", "civis m. or f.", [.right, .right]),
    ("omnis, -is, -e (omnis)", "omnis, -is, -e (omnis)", [.right]),
    ("amāre, -āvisse, -ātum", "amo amare amavi amatum", [.right, .right, .right]),
    ("fortis, forte", "fortis fortis forte", [.right, .right, .right]),
    ("fēlīx, fēlīcis", "felix, gen. felicis", [.right, .right]),
    ("incendō 3 incendī incēnsus", "incendere incendi incensus", [.right, .right]),
  ])
  func `each principal part is marked`(entry: String, typed: String, kinds: [Mark.Kind]) throws {
    let verdict = try verdict(typed, .parts, in: (entry, "x"), macrons: .ignore)
    #expect(verdict.marks.map(\.kind) == kinds)
    #expect((verdict.result == .right) == kinds.allSatisfy { $0 == .right })
  }

  @Test(arguments: [
    ("dat sg", true), ("genitive singular feminine", true), ("gen./dat. sing.", true),
    ("gen sg; nom pl", true), ("3pl future perfect", true),
    ("fut perf ind act, 3rd person plural", true),
    ("gen sg, nom pl", true), ("dat sg or nom pl", true), ("gen sg, acc pl", false),
    ("gen", false), ("gen/acc sg", false), ("3 pl fut perf pass", false), ("banana", false),
  ])
  func `any right reading identifies a form`(typed: String, passes: Bool) {
    let key = ParseKey(readings: [
      [.genitive, .singular], [.dative, .singular], [.nominative, .plural],
      [.futurePerfect, .indicative, .active, .third, .plural],
    ])
    #expect(key.marks(for: typed).allSatisfy { $0.kind == .right } == passes)
  }

  @Test func `a forms exercise keeps to what was met, and passes its own answer`() throws {
    let word = Study.Wording(latin: Self.love.latin, meaning: Self.love.meaning)
    let term = Term(key: .init(rawValue: 1), id: "1", deck: .init(rawValue: 1), wording: word)
    let met = try #require(FormChoice("impf,subj"))
    var generator = SeededGenerator(seed: 1)
    for _ in 0..<20 {
      let exercise = try #require(
        Exercise(
          .forms, of: LinkedTerm(term, entry: Entry(word.latin), word: nil), forms: met,
          using: &generator))
      #expect((exercise.request + exercise.answer).contains("imperfect subjunctive"))
      let typed = exercise.answer.split(separator: " or ")[0]
      let verdict = try Marker(macrons: .require, listMarksAllMacrons: true).verdict(
        on: String(typed), as: exercise
      ) { _ in [] }
      #expect(verdict.result == .right, "\(exercise.answer)")
    }
  }

  @Test(arguments: [
    (Latin.Tag.active, "amavere", true), (.active, "amarunt", true), (.active, "amaverant", false),
    (.passive, "amatae sunt", true), (.passive, "amata sunt", true),
    (.passive, "amatus sunt", false),
  ])
  func `a form passes in its rare spellings and in any gender`(
    voice: Latin.Tag, typed: String, passes: Bool
  ) throws {
    let entry = Entry(Self.love.latin)
    let tags: Tags = [.perfect, .indicative, voice, .third, .plural]
    let marks = LatinKey(entry).marksForForm(typed, tags: tags)
    #expect(marks.map(\.kind) == [passes ? .right : .wrong])
  }
}
