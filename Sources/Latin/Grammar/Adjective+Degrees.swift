/// Which degrees an adjective has. An entry does not say, so its suffix and these lists decide.
extension Adjective {
  /// Adjectives of origin, material, time and number have no degrees, and those with a vowel before
  /// *-us* are compared with *magis* and *maximē*.
  var isGradable: Bool {
    if Self.gradable.contains(masculine) || masculine.ends("ficus", "edicus") { return true }
    let hasVowelStem = stem.ends("e", "i") || (stem.text.hasSuffix("u") && !stem.ends("qu"))
    return
      !(masculine.isCapitalized || isPluralOnly || (kind == .firstAndSecond && hasVowelStem)
      || masculine.ends(Self.ungradableSuffixes) || masculine.text.hasSuffix("īlis")
      || Self.ungradable.contains(masculine) || Self.ungradableWithAdverb.contains(masculine))
  }

  /// Most adjectives in *-bilis* stop at the comparative.
  var hasSuperlative: Bool {
    !Self.withoutSuperlative.contains(masculine)
      && (!masculine.ends("bilis") || Self.gradable.contains(masculine))
  }

  private static let ungradableSuffixes = [
    "imus", "fer", "iger", "bundus", "alis", "aris", "ceps", "iuus", "anus", "inus", "icus", "ulus",
    "ernus", "urnus", "ester", "estris",
  ]

  /// Exceptions to the suffixes.
  private static let gradable: WordSet = """
    niger piger strēnuus familiāris līberālis aequālis populāris salūtāris vīlis subtīlis sānus
    īnsānus vānus plānus hūmānus inhūmānus urbānus vīcīnus dīvīnus amīcus inimīcus pudīcus impudīcus
    rūsticus lascīvus fēstīvus nōbilis ignōbilis amābilis mōbilis stabilis
    """

  private static let ungradable: WordSet = """
    noster vester omnis cūnctus ūniversus cēterus reliquus tantus quantus quotus aliquantus potis
    secundus quārtus quīntus sextus octāvus nōnus summus suprēmus extrēmus postrēmus
    dexter sinister laevus prīvātus caelestis ferus rudis sospes superstes compos caelebs expers
    duplex triplex nātus mortuus futūrus prīscus albus ruber flāvus fulvus claudus mūtus nūdus
    absēns vagus cavus curvus volucer situs solitus armātus attonitus irritus sollemnis inops vigil
    incolumis salvus exanimis inermis memor immemor almus barbarus fessus dēfessus invītus
    """

  static let ungradableWithAdverb: WordSet = """
    pūblicus modicus ūnicus subitus mīrus pār mediocris tacitus supplex trepidus īnfīnītus dubius
    ēgregius eximius varius proprius impius nefārius ānxius necessārius perpetuus continuus mūtuus
    assiduus praecipuus exiguus ambiguus cīvīlis hostīlis mīlitāris nātūrālis singulāris
    """

  private static let withoutSuperlative: WordSet = """
    agrestis āter caecus dēfōrmis īnsignis longinquus propinquus rūsticus sēgnis sērus surdus satur
    salūtāris populāris aequālis vīcīnus
    """

  static let withoutAdverb: WordSet = """
    superus īnferus exterus posterus vetus dīves iuvenis senex sacer ingēns paucī pauper egēnus
    niger āter viridis pallidus pinguis ūber satur celeber gelidus ūmidus tumidus cruentus caecus dīrus
    nōtus ignōtus ignārus vīcīnus propinquus longinquus agrestis praesēns dēsertus suspectus invīsus
    invictus contentus adversus aliēnus iners āmēns prōnus vānus fīdus locuplēs
    """
}
