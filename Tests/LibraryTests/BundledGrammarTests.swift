import Latin
import Library
import Testing

struct BundledGrammarTests {
  private static let undeclined: Set = [
    "nihil", "fās", "nefās", "necesse", "tot", "quot", "totidem", "aliquot",
  ]

  @Test func `every noun, verb and adjective inflects, and has its own parts among its forms`()
    throws
  {
    let kinds: Set<PartOfSpeech?> = [.noun, .verb, .adjective, .pronoun]
    for word in BundledDeck.words where kinds.contains(word.partOfSpeech) {
      let entry = Entry(word.latin, partOfSpeech: word.partOfSpeech)
      guard !Self.undeclined.contains(entry.headword) else { continue }
      #expect(entry.isInflected, "\(word.latin)")
      let paradigm = entry.paradigm
      let parts = entry.principalParts.filter { !$0.isGender }.map { $0.spellings[0] }
      for part in [entry.headword] + parts {
        let forms = paradigm.forms(matching: Spelling.folded(part).filter { $0 != " " })
        #expect(forms.contains { $0.text == part }, "\(part) of \(word.latin)")
      }
    }
  }
}
