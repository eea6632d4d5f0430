import Latin
import Lexicon
import Testing

@testable import Passages

struct ParserTests {
  private func parsed(_ text: String) -> ParsedPassage {
    ParsedPassage(Passage(text)) { Lexicon.builtIn.readings(of: $0).map(WordReading.init) }
  }

  /// The sentences are model-written and model-labelled.
  @Test(arguments: [
    // Prepositions
    ("Cum sociis pugnat.", "Cum", "cum2"), ("Dux cum haec audisset, abiit.", "cum", "cum"),
    ("De porta venit.", "porta", "porta abl sg"),
    ("Magna cum cura scribit.", "Magna", "magnus abl"),
    ("Ad templa properant.", "templa", "templum acc pl"),
    // Agreement
    ("Mons altus est.", "altus", "altus"),
    ("Filius huius puellae ridet.", "puellae", "puella gen sg"),
    ("Fortibus militibus praemia dedit.", "praemia", "praemium acc pl"),
    ("Urbe capta hostes fugerunt.", "capta", "capio abl sg"),
    // Subjects, objects and government
    ("Nautae navem parant.", "Nautae", "nauta nom pl"),
    ("Rex hostes vincit.", "hostes", "hostis acc pl"),
    ("Servus domino paret.", "domino", "dominus dat"),
    ("Miles gladio utitur.", "gladio", "gladius abl"),
    // One finite verb, compound tenses, and the tense of a story
    ("Bella regum cano.", "cano", "cano 1"),
    ("Oppidum ab hostibus captum est.", "captum", "capio nom"),
    ("Surrexit, ad urbem venit, portas aperuit.", "venit", "venio perf"),
    ("Surgit, ad urbem venit, portas claudit.", "venit", "venio pres"),
  ])
  func `the sentence decides`(sentence: String, form: String, wanted: String) throws {
    let token = try #require(Passage(sentence).tokens.firstIndex { $0.text == form })
    let choice = try #require(parsed(sentence).best[token])
    let found =
      [Lexicon.builtIn.readings(of: form)[choice.reading].word.id.rawValue]
      + choice.tags.map(\.rawValue)
    #expect(wanted.split(separator: " ").allSatisfy { found.contains(String($0)) }, "\(found)")
  }

  @Test func `it is sure where the grammar leaves no choice, and not of a word alone`() {
    #expect(parsed("Ex silva venerunt.").best.allSatisfy { $0?.isSure == true })
    #expect(parsed("rosae").best[0]?.isSure == false)
  }

  @Test(arguments: [
    ("factus", "fio"), ("fit", "facio"), ("maxime", "magis"), ("gravius", "graviter"),
    ("latissima", "fero"),
  ])
  func `a form that stands under two entries is weighed under one`(form: String, other: String) {
    let ids = Lexicon.builtIn.readings(of: form).map(\.word.id.rawValue)
    #expect(ids.contains(other))
    #expect(!parsed(form).choices(ofToken: 0).contains { ids[$0.reading] == other })
  }

  @Test func `a settled word takes its adjective with it`() throws {
    var passage = parsed("rosae pulchrae")
    let dative = try #require(passage.choices(ofToken: 0).first { $0.tags.contains(.dative) })
    passage.settle([0: dative])
    #expect(passage.best.allSatisfy { $0?.tags.contains(.dative) == true })
  }

  @Test func `a word without a reading has no choice`() {
    #expect(parsed("Xqzt XII M. venit").best.map { $0 == nil } == [true, true, true, false])
  }

  @Test func `every word that the parser names is in the lexicon`() {
    let weighted = Weights.builtIn.names.filter { $0.hasPrefix("=") }.map {
      WordID(rawValue: String($0.dropFirst()))
    }
    #expect((WordClasses.traits.keys + weighted).filter { Lexicon.builtIn.word($0) == nil } == [])
  }

  @Test func `the traits fit their bits, and the cues their rows`() {
    #expect(
      [Trait.count, Weights.width, Cue.ruleCount] == [
        Trait.allCases.count, Trait.columns.count + 1, Cue.Rule.allCases.count,
      ])
    #expect(Trait.count <= UInt64.bitWidth)
  }
}
