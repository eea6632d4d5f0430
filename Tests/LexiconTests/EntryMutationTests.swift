import Latin
import Lexicon
import Passages
import Study
import TestSupport
import Testing

struct EntryMutationTests {
  private static let entries = [
    "praecipiō -cipere -cēpī -ceptum", "virgō -inis f.", "amō (1)", "ager, -grī, m.",
    "rēs pūblica, reī pūblicae, f.", "rēspūblica, reīpūblicae", "condere, condo, condidi, conditum",
    "sequor 3 secūt-", "ācer, ācris, ācre", "melior, -ius", "dīves (gen: dīvitis or dītis)",
    "eō, īre, iī/īvī, itum", "licet, -ēre, -uit", "ille, -a, -ud", "ā ab abs (+ abl.)",
    "parentēs, parent(i)um m", "meminī, -isse", "mergere, -sisse, -sum", "prōsum -desse -fuī",
  ]

  @Test(arguments: entries.indices)
  func `a damaged entry is read without a trap, and its forms lead back to it`(seed: Int) {
    var generator = SeededGenerator(seed: seed)
    for _ in 0..<Mutator.rounds {
      let text = Mutator.mutate(Self.entries[seed], using: &generator)
      let kinds: [PartOfSpeech?] = [nil, nil, .noun, .verb, .adjective, .adverb]
      let entry = Lexicon.builtIn.entry(
        latin: text, meaning: "", partOfSpeech: kinds.randomElement(using: &generator) ?? nil)
      #expect(entry.headword.utf8.count + entry.remainder.utf8.count <= text.utf8.count)
      #expect(entry.principalParts.allSatisfy { !$0.spellings.isEmpty })
      let paradigm = entry.paradigm
      guard let form = (try? entry.forms())?.randomElement(using: &generator) else { continue }
      let key = Spelling.folded(form.text).filter { $0 != " " }
      #expect(paradigm.forms(matching: key).contains { $0.tags == form.tags }, "\(text)")
    }
  }

  @Test func `a damaged text is cut into words without a trap`() {
    var generator = SeededGenerator(seed: 1)
    for _ in 0..<Mutator.rounds {
      let text = Mutator.mutate(
        "[ 1 ] Cn. Pompēius, “vēnī!”\r\n\n[2] XII mīlia.", using: &generator)
      let passage = Passage(text)
      for (index, token) in passage.tokens.enumerated() {
        #expect(passage.sentence(around: index).utf8.count >= token.text.utf8.count)
        _ = Lexicon.builtIn.readings(of: token.text)
      }
    }
  }
}
