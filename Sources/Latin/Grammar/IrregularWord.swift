/// A word that follows no rule and is looked up whole: the pronouns, the declined numerals, and a
/// few nouns and defective verbs.
struct IrregularWord: Lexeme {
  let headword: LatinWord
  let partOfSpeech: PartOfSpeech
  private let endings: @Sendable () -> Endings

  var inflectionClass: String? {
    switch partOfSpeech {
    case .verb: "defective"
    case .noun: "irregular"
    default: nil
    }
  }

  var paradigm: Paradigm { Paradigm(.empty, endings()) }

  /// The word of that spelling. A macron too many makes another word: *hīc* is not *hic*.
  static func named(_ word: LatinWord) -> IrregularWord? {
    all[word.key].flatMap { word.couldBe($0.headword) ? $0 : nil }
  }

  /// The table is made only when it is asked for: most entries are read and never inflected.
  private init(
    _ headword: String, _ partOfSpeech: PartOfSpeech = .pronoun,
    _ endings: @autoclosure @escaping @Sendable () -> Endings
  ) {
    self.headword = LatinWord(headword)
    self.partOfSpeech = partOfSpeech
    self.endings = endings
  }

  private static let all = Dictionary(
    (personal + demonstrative + relative + others).map { ($0.headword.key, $0) }
  ) { first, _ in first }

  private static let personal: [Self] = [
    Self(
      "ego", .pronoun,
      .cases("ego, meī, mihi/(mī), mē, mē/(mēcum)", [.singular])),
    Self("tū", .pronoun, .cases("tū/(tūte), tuī, tibi, tē, tē/(tēcum), tū", [.singular])),
    Self(
      "nōs", .pronoun,
      .cases("nōs, nostrum/nostrī, nōbīs, nōs, nōbīs/(nōbīscum)", [.plural])),
    Self(
      "vōs", .pronoun, .cases("vōs, vestrum/vestrī, vōbīs, vōs, vōbīs/(vōbīscum), vōs", [.plural])),
    Self("suī", .pronoun, .reflexive),
    Self("sē", .pronoun, .reflexive),
    Self(
      "nēmō", .pronoun,
      .cases("nēmō, nūllīus/(nēminis), nēminī, nēminem, nūllō/(nēmine)", [.singular])),
  ]

  private static let demonstrative: [Self] = [
    Self("hic", .pronoun, .hic),
    Self("is", .pronoun, .isEaId),
    Self("īdem", .pronoun, .idem),
    Self("ille", .pronoun, .ille.after("ill")),
    Self("iste", .pronoun, .ille.after("ist")),
    Self("ipse", .pronoun, .ille.respelled { "ips" + ($0 == "ud" ? "um" : $0) }),
  ]

  private static let relative: [Self] = [
    Self("quī", .pronoun, .qui + .withCum),
    Self("quis", .pronoun, .quis + .indefiniteQua.changing { $0.isRare = true }),
    Self("aliquis", .pronoun, (.quis.replacing(.indefiniteQua) + .quod).after("ali")),
    Self("aliquī", .pronoun, .qui.replacing(.indefiniteQua).after("ali")),
    Self("quīdam", .pronoun, (.qui + .quid).before("dam")),
    Self("quīcumque", .pronoun, .qui.before("cumque")),
    Self("quīvīs", .pronoun, (.qui + .quid).before("vīs")),
    Self("quīlibet", .pronoun, (.qui + .quid).before("libet")),
    Self("quisque", .pronoun, .quisOrQuod.before("que")),
    Self("quisnam", .pronoun, .quisOrQuod.before("nam")),
    Self("quīnam", .pronoun, .qui.before("nam")),
    Self("ecquī", .pronoun, (.qui + .indefiniteQua).after("ec")),
    Self("nescioquis", .pronoun, .quisOrQuod.after("nescio")),
    Self("quispiam", .pronoun, .quisOrQuod.before("piam")),
    Self("quisquam", .pronoun, (.quis.only([.singular]) + .quic).before("quam")),
    Self("quisquis", .pronoun, .quisquis),
    Self("ūnusquisque", .pronoun, .unusquisque),
    Self("ecquis", .pronoun, (.quisOrQuod + .indefiniteQua).after("ec")),
    Self("uterque", .pronoun, .uter.before("que")),
    Self("utervīs", .pronoun, .uter.before("vīs")),
    Self("uterlibet", .pronoun, .uter.before("libet")),
    Self("utercumque", .pronoun, .uter.before("cumque")),
    Self("alteruter", .pronoun, .uter.after("alter")),
  ]

  private static let others: [Self] = [
    Self("duo", .numeral, .dual("o").after("du")),
    Self("ambō", .numeral, .dual("ō").after("amb")),
    Self("trēs", .numeral, .iAdjective.only([.plural]).after("tr")),
    Self("mīlle", .numeral, .cell("mīlle", []) + .iStemNeuter.only([.plural]).after("mīl")),
    Self("plūs", .adjective, .plus),
    Self("plūrēs", .adjective, .plus.only([.plural])),
    Self("complūrēs", .adjective, .plus.only([.plural]).after("com")),
    Self("plērīque", .adjective, .firstAndSecond.only([.plural]).after("plēr").before("que")),
    Self("quantuscumque", .adjective, .firstAndSecond.after("quant").before("cumque")),
    Self(
      "quāliscumque", .adjective, (.iAdjective + .nominativesInIs).after("quāl").before("cumque")),
    Self("plērusque", .adjective, .firstAndSecond.after("plēr").before("que")),
    Self(
      "vīs", .noun,
      .declension("vīs, -, -, vim, vī, vīs", "vīrēs, vīrium, vīribus, vīrēs/vīrīs, vīribus, vīrēs")),
    Self("inquam", .verb, .inquam),
    Self("inquit", .verb, .inquam),
    Self("āiō", .verb, .aio),
    Self("ait", .verb, .aio),
    Self(
      "quaesō", .verb, .persons("quaesō, -, -, quaesumus", [.present, .indicative, .active])),
  ]
}
