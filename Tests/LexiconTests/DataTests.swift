import Latin
import Lexicon
import Testing

/// What must hold for every entry, whoever wrote it.
struct DataTests {
  private let words = Lexicon.builtIn.allWords

  @Test func `every noun, verb and adjective inflects, or says that it does not`() {
    let kinds: Set<PartOfSpeech> = [.noun, .verb, .adjective]
    let bare = words.filter {
      kinds.contains($0.partOfSpeech) && $0.latin.contains(",") && !$0.latin.contains("indecl.")
        && !$0.entry.isInflected
    }
    #expect(bare.map(\.latin) == [])
  }

  @Test func `every word has its own parts among its forms, and is found by them`() {
    var missing: [String] = []
    for word in words {
      let entry = word.entry
      let paradigm = entry.paradigm
      let parts = entry.principalParts.filter { !$0.isGender }.flatMap { part in
        part.spellings.prefix(1) + part.spellings.filter { word.latin.contains("/" + $0) }
      }
      for part in [entry.headword] + parts where !part.hasPrefix("-") {
        let forms = paradigm.forms(matching: Spelling.folded(part).filter { $0 != " " })
        if !forms.contains(where: { $0.text == part }) { missing.append("\(part) of \(word.id)") }
      }
    }
    #expect(missing == [])
  }

  @Test func `every example holds its word, and only words of the lexicon with their macrons`() {
    var faults: [String] = []
    for word in words {
      guard let example = word.example else { continue }
      let forms = example.latin.split { !$0.isLetter }.map(String.init)
      let readings = forms.map(Lexicon.builtIn.readings)
      faults += zip(forms, readings).filter {
        $1.allSatisfy { $0.analysis.spelling == .wrongLength }
      }
      .map { "\($0.0) in \(word.id)" }
      let isOneWord = word.headword.allSatisfy(\.isLetter)
      if isOneWord, !readings.joined().contains(where: { $0.word == word }) {
        faults.append("no form of \(word.id)")
      }
    }
    #expect(faults == [])
  }

  @Test func `every table that has a dative singular marks its length`() {
    let unmarked = words.filter { word in
      guard !word.latin.contains("indecl.") else { return false }
      let forms = (try? word.entry.forms()) ?? []
      return forms.contains { Tags([.dative, .singular]).isSubset(of: $0.tags) }
        && !forms.marksLength
    }
    #expect(unmarked.map(\.latin) == [])
  }

  @Test func `every sense has a gloss`() {
    #expect(words.filter { $0.senses.contains(where: \.glosses.isEmpty) }.map(\.latin) == [])
  }

  @Test func `a sense is read with its construction and its synonyms`() throws {
    let word = try #require(Lexicon.builtIn.word(WordID(rawValue: "impero")))
    #expect(word.senses[0].glosses.contains("order") && !word.senses[0].synonyms.isEmpty)
    #expect(word.senses[0].governs.contains { $0.contains("ut") })
    #expect(!word.meaning.contains("["))
  }

  @Test func `a table that is given cell by cell has its headword`() throws {
    let given = words.filter {
      $0.entry.isInflected && $0.entry.inflectionClass == nil
        && [.noun, .pronoun].contains($0.partOfSpeech)
    }
    let lacking = try given.filter { word in
      try !word.entry.forms().contains { $0.text == word.headword }
    }
    #expect(!given.isEmpty)
    #expect(lacking.map(\.latin) == [])
  }
}
