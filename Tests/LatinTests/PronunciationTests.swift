import Latin
import Testing

struct PronunciationTests {
  /// Each word is written in syllables, with `'` before the stressed one.
  @Test(arguments: [
    "a-'mī-cus 'do-mi-nus pu-'el-la con-'tin-gō 'rēx 'cī-vi-tās 'sānc-tus 'mōns-trum 'mag-nus",
    "'te-ne-brae 'vo-lu-cris ab-'rum-pō 'pa-tris phi-lo-'so-phi-a 'sax-um in-'tel-le-gō",
    "'iam 'con-iunx 'ad-iu-vō in-'iū-ri-a 'ma-ior 'e-ti-am 'hu-ius 'i-it 'Gā-i-us ab-'iē-cit",
    "'suā-vis per-'suā-de-ō 'su-ās 'lin-gua 'san-gui-nis 'a-qua 're-li-quus 'no-uus 'uir",
    "po-'ē-ta 'poe-na 'ā-e-ris 'Cae-sar 'co-e-ō 'nau-ta 'de-us 'heu 'dein-de 'cui 'fu-it",
    "'cui-li-bet 'a-li-cui I-'ū-lus I-'ū-lum 'Iū-li-us",
    "ar-'ma-que vi-'rum-que 'i-ta-que 'un-di-que il-'līc ad-'hūc ē-'dūc pa-te-'fa-cit",
  ])
  func `a word is divided and stressed`(words: String) {
    for expected in words.split(separator: " ") {
      let word = Pronunciation(String(expected.filter(\.isLetter)))
      let said = word.syllables.enumerated().map { ($0 == word.stress ? "'" : "") + $1 }
      #expect(said.joined(separator: "-") == expected)
    }
  }

  @Test(arguments: [
    ("amīcus", "aˈmiː.kʊs"), ("magnus", "ˈmaŋ.nʊs"), ("Caesar", "ˈkae̯.sar"), ("urbs", "ʊrps"),
    ("maior", "ˈmaj.jɔr"), ("vīnum", "ˈwiː.nʊm"), ("quīnque", "ˈkʷiːŋ.kʷɛ"),
  ])
  func `the sounds are the restored ones`(word: String, ipa: String) {
    #expect(Pronunciation(word).ipa == ipa)
  }

  @Test(arguments: [
    ("āctō", "ac-tō"), ("coniūnx", "con-iunx"), ("mēnsa", "mēn-sa"), ("rēx", "rēx"),
  ])
  func `a hidden length may go unwritten, and is still sounded`(word: String, syllables: String) {
    let plain = Pronunciation(word, marksHiddenLengths: false)
    #expect(plain.syllables.joined(separator: "-") == syllables)
    #expect(plain.ipa == Pronunciation(word).ipa)
  }

  @Test func `an enclitic draws the stress, and an ending that looks like one does not`() {
    #expect(Pronunciation("dominane", hasEnclitic: true).stress == 2)
    #expect(Pronunciation("homine").stress == 0)
  }

  @Test(arguments: ["", "st", "h", "u", "i", "qu", "日本"])
  func `a word without a vowel is one syllable`(word: String) {
    #expect(Pronunciation(word).syllables == [word])
  }
}
