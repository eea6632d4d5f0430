/// A noun, known by its nominative, its stem and its declension.
struct Noun: Lexeme {
  let nominative: LatinWord
  let stem: LatinWord
  let declension: Declension
  var isNeuter: Bool
  var isPluralOnly = false
  /// Whether the genitive plural is in *-ium*, where the entry says so.
  var statedIStem: Bool?
  var marksLength = true
  var usage: Usage?

  var partOfSpeech: PartOfSpeech { .noun }

  var inflectionClass: String? {
    "\(declension.rawValue) declension" + (declension == .third && isIStem ? ", i-stem" : "")
  }

  var paradigm: Paradigm {
    var paradigm = Paradigm()
    paradigm.marksLength = marksLength
    if declension == .third || (declension == .second && nominative.ends("r")) {
      paradigm.add(nominative, isNeuter ? .asNeuterNominative : .asNominative)
    }
    paradigm.add(stem, endings)
    addExceptions(to: &paradigm)
    if isPluralOnly {
      paradigm.remove { $0.contains(.singular) }
    } else if usage?.isSingular ?? isNameOfOne {
      paradigm.hide { $0.contains(.plural) }
    }
    return paradigm
  }

  func following(_ usage: Usage) -> Noun {
    var noun = self
    noun.usage = usage
    return noun
  }

  private var endings: Endings {
    switch declension {
    case .first where isPluralOnly || nominative.ends("a"): .first
    case .first: nominative.ends("as") ? .greekInAs : nominative.ends("es") ? .greekInEs : .greekInE
    case .second where nominative.ends("um", "a"): .secondNeuter
    case .second where nominative.ends("on"): .greekInOn
    case .second where nominative.ends("os"): .greekInOs
    case .second where nominative.ends("r"): .secondInR
    case .second where nominative.text.hasSuffix("ūs"): .greekInUs
    case .second where isNeuter:
      .second.only([.singular]).replacing(.asNeuterNominative.after("us"))
    case .second: .second
    case .third where isNeuter && isIStem:
      nominative.ends("e", "al", "ar", "ia")
        ? .iStemNeuter : .thirdNeuter.replacing(.cell("ium", [.genitive, .plural]))
    case .third: isNeuter ? .thirdNeuter : isIStem ? .iStem : .third
    case .fourth: nominative.ends("u", "ua") ? .fourthNeuter : .fourth
    case .fifth: stem.ends("i") ? .fifthAfterVowel : .fifth
    }
  }

  /// I-stems are the nouns in *-is* and *-ēs* that gain no syllable in the genitive, those in *-s*
  /// and *-x* whose stem ends in two consonants, and the neuters in *-e*, *-al* and *-ar*.
  private var isIStem: Bool {
    if let statedIStem { return statedIStem }
    if Self.consonantStems.contains(nominative) { return false }
    if Self.iStems.contains(stem) { return true }
    if isNeuter { return nominative.ends("e", "al", "ar") }
    if nominative.removing("is", "es")?.key == stem.key { return true }
    return nominative.ends("s", "x") && !stem.key.suffix(2).contains(where: \.isVowel)
  }

  private static let consonantStems: WordSet = """
    canis iuvenis senex vātēs volucris parēns fār nectar iubar baccar hēpar phalanx lynx gigās
    """
  /// By their stems: *nix, nivis* is `niv`.
  private static let iStems: WordSet =
    "imbr lintr ventr ūtr carn niv līt fauc oss cord ass glīr mūr"
}
