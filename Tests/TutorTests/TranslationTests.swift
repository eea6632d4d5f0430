import Latin
import Lexicon
import Study
import Testing

@testable import Tutor

struct TranslationTests {
  static let give = LinkedTerm("dō, dare, dedī, datum", "give")

  private func form(_ text: String, of linked: LinkedTerm) throws -> (Form, Translator) {
    let translator = try #require(Translator(linked))
    return (try #require(translator.forms.first { $0.text == text }), translator)
  }

  @Test(arguments: [
    ("dō, dare", "give", "dedērunt", ["they gave", "have given"]),
    ("dō, dare", "give", "dabātur", ["he/she/it was being given"]),
    ("dō, dare", "give", "datus erat", ["he had been given"]),
    ("dō, dare", "give", "date", ["give! (pl.)"]),
    ("dō, dare", "give", "darent", []),
    ("sum, esse", "to be", "erāmus", ["we were"]),
    ("possum, posse", "can", "poteris", ["you (sg.) will be able"]),
    ("nōlō, nōlle", "not want", "nōluī", ["I did not want", "have not wanted"]),
    ("sequor, sequī", "follow", "sequitur", ["he/she/it follows"]),
    ("mentior, mentīrī", "lie", "mentītus sum", ["I told a lie", "have told a lie"]),
    ("serviō, servīre", "be a slave, serve", "servīmus", ["we serve"]),
    ("accidō, accidere", "happen", "acciditis", []),
    ("accidō, accidere", "happen", "accidēbat", ["it was happening"]),
    ("timeō, timēre", "fear", "timēbant", ["they feared"]), ("dīcō, dīcere", "say", "dīcor", []),
    ("laudō, laudāre", "praise", "laudor", ["I am praised"]),
    ("dēbeō, dēbēre", "owe", "dēbēte", []),
    ("veniō, venīre", "come", "venītur", []),
    ("pāreō, pārēre", "obey", "pārētur", []),
    ("tendō, tendere", "make one's way", "tendimus", ["we make our way"]),
    ("zappō, zappāre, zappāvī, zappātum", "to zap", "zappābam", ["I was zapping"]),
  ])
  func `a form is put into English only where that is sure`(
    latin: String, meaning: String, text: String, english: [String]
  ) throws {
    let (form, translator) = try form(text, of: LinkedTerm(latin, meaning))
    #expect(translator.english(of: form) == english)
  }

  @Test(arguments: [
    ("rēx, rēgis, m.", "king"), ("licet, licēre, licuit", "it is allowed"), ("ōdī, ōdisse", "hate"),
    ("dūcere, dūcō, dūxī, ductum", "führen"),
  ])
  func `some words are never translated`(latin: String, meaning: String) {
    #expect(Translator(LinkedTerm(latin, meaning)) == nil)
  }

  @Test(arguments: [
    (
      "dedērunt", ["They gave.", "they've given", "they did give", "they gave/granted"],
      Mark.Kind.right
    ),
    ("dedērunt", ["gave", "they", "we gave", "they give", "they had given", "they gived"], .wrong),
    ("dedērunt", ["they gave, they give", "they were given"], .wrong),
    ("dedit", ["he/she/it gave", "she's given", "s/he gave", "he or she gave it"], .right),
    ("dedit", ["he/they gave", "he have given"], .wrong),
    ("dedistis", ["you gave", "you (pl.) gave", "y'all gave", "you all gave"], .right),
    ("dedistis", ["you (sg.) gave"], .wrong),
    ("dabam", ["I was giving", "I used to give"], .right), ("dabam", ["I gave"], .loose),
    ("dabō", ["I shall give", "I'll give"], .right), ("dabō", ["I will gvie"], .slip),
    ("datur", ["it is given", "it's being given"], .right), ("datur", ["it gives"], .wrong),
  ])
  func `person, number, tense and voice must show`(text: String, answers: [String], kind: Mark.Kind)
    throws
  {
    let (form, translator) = try form(text, of: Self.give)
    for typed in answers {
      #expect(
        TranslationKey(translator: translator).mark(for: typed, as: form).kind == kind, "\(typed)")
    }
  }

  @Test(arguments: [
    ("videō, vidēre", "see", "vidētur", "it seems"), ("nōscō, nōscere", "learn", "nōvī", "I know"),
    ("possum, posse", "be able", "poterat", "she could"),
    ("regō, regere", "rule", "regam", "I may rule"),
    ("nōlō, nōlle", "not want", "nōlunt", "they don't want"),
    ("mālō, mālle", "prefer", "mālunt", "they would rather"),
    ("nōlō, nōlle", "not want", "nōlunt", "they are not willing"),
    ("dō, dare", "give", "dabant", "they began to give"),
    ("morior, morī", "die", "mortuus est", "he is dead"),
    ("nōlō, nōlle", "not want", "nōlam", "I shan't want to"),
    ("sinō, sinere", "allow", "sinis", "you allow"),
    ("dēbeō, dēbēre", "owe; ought", "dēbet", "he must"),
    ("dēbeō, dēbēre", "owe; ought", "dēbēmus", "we ought to"),
    ("nequeō, nequīre", "be unable", "nequit", "she can't"),
    ("possum, posse", "can", "possumus", "we are able to"),
    ("soleō, solēre", "be accustomed", "solēbant", "they used to"),
    ("sum, esse", "be", "erant", "there were"),
  ])
  func `other right translations pass`(latin: String, meaning: String, text: String, typed: String)
    throws
  {
    let (form, translator) = try form(text, of: LinkedTerm(latin, meaning))
    #expect(TranslationKey(translator: translator).mark(for: typed, as: form).kind == .right)
  }

  @Test func `a wrong translation is traced to its own form`() throws {
    let exercise = try Self.give.exercise(.translate, forms: "perf,ind,act")
    #expect(try exercise.verdict(on: "they were giving").remarks == ["That would be dabant."])
  }

  @Test(arguments: [
    "carry carries carried carried carrying", "stop stops stopped stopped stopping",
    "die dies died died dying", "see sees saw seen seeing", "go goes went gone going",
    "admit admits admitted admitted admitting", "offer offers offered offered offering",
    "travel travels travelled travelled travelling", "panic panics panicked panicked panicking",
    "understand understands understood understood understanding", "fix fixes fixed fixed fixing",
    "behave behaves behaved behaved behaving", "acquit acquits acquitted acquitted acquitting",
  ])
  func `an English verb is conjugated`(line: String) {
    let verb = EnglishVerb(base: String(line.prefix { $0 != " " }))
    let shapes: [EnglishVerb.Shape] = [.base, .present, .past, .participle, .ing]
    #expect(shapes.map { verb.spellings($0, after: "she")[0] }.joined(separator: " ") == line)
  }
}
