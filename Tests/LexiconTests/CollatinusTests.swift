import Latin
import Lexicon
import TestSupport
import Testing

struct CollatinusTests {
  private let folder: TemporaryFolder

  /// Made-up words in the files' format.
  init() throws {
    folder = try TemporaryFolder()
    let files = [
      "lemmes.la": """
      ! a comment
      blăndex=blāndēx|miles|blāndĭc||icis, m.|12
      glŭro2|lego|glūps|glūpt|is, ere|3 ! more
      zўphus|doctus|||a, um|1
      """,
      "lemmes.en": "English\nblandex:a c&aelig;stus: big\ngluro2:to gulp\nzyphus:creux",
      "lemmes.fr": "zyphus:creux",
      "lem_ext.la": "jŏblŏr|imitor|||āri|1\nblandĭcis|inv|||adv.|1",
      "lem_ext.en": "ioblor:to wobble", "lem_ext.fr": "",
    ]
    for (name, text) in files { _ = try folder.write(name, text) }
  }

  @Test(
    arguments: rows(
      """
      blandicis|blandex, blandicis, m.|a caestus: big|genitive singular
      glupsitque|gluro, glurere, glupsi, gluptum|to gulp|perfect indicative active, 3rd person singular
      zyphas|zyphus, zypha, zyphum|(no English meaning given)|accusative plural feminine
      ioblatur|ioblor, ioblari, ioblatus sum|to wobble|present indicative deponent, 3rd person singular
      """))
  func `a lemma becomes an entry without macrons, and keeps only an English gloss`(row: [Substring])
    throws
  {
    let word = String(row[0])
    let found = try Collatinus(folder: folder.path).definitions(of: [word])[word] ?? []
    #expect(
      found.map { [$0.latin, $0.meaning] + $0.analysis.parses } == [row[1...].map(String.init)])
  }

  @Test func `without its files it names the package`() {
    #expect(throws: DictionaryProblem.notInstalled(package: "collatinus")) {
      try Collatinus(folder: folder.path("absent")).definitions(of: ["blandex"])
    }
  }
}
