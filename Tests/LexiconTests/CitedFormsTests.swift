import Latin
import Lexicon
import Testing

/// The tables of entries that a list gives otherwise than the lexicon does.
struct CitedFormsTests {
  private func entry(_ row: [Substring]) -> Entry {
    Lexicon.builtIn.entry(latin: String(row[0]), meaning: String(row[1]), partOfSpeech: nil)
  }

  @Test(
    arguments: rows(
      """
      artūs, artuum, m.|limbs|artubus|artum
      cōnstat, cōnstāre, cōnstitit|it is agreed|cōnstābat|cōnstō
      ambulat, ambulāvit|walks|ambulō|ambulet esse
      conjiciō, conjicere, conjēcī, conjectum|throw|conjēcit|coniēcit
      abiiciō, abiicere, abiēcī, abiectum|throw away|abiēcit|abiiēcit
      amussis, amussis, f.|rule|amussim|amussem
      """))
  func `a table keeps to what the entry stands for`(row: [Substring]) throws {
    let forms = try entry(row).forms().map(\.text)
    #expect(forms.contains(String(row[2])) && !forms.contains(String(row[3])))
  }

  @Test(
    arguments: rows(
      """
      portus, portī, m.|harbour
      corpus, corpī, n.|body
      """))
  func `a known word with a wrong part gets no table from the rules`(row: [Substring]) {
    let error = #expect(throws: InflectionError.self) { try entry(row).forms() }
    #expect(error?.description.contains("in doubt") == true)
  }
}
