import Latin

extension Lexicon {
  /// A word, and the ways in which a written form is a form of it.
  package typealias Reading = (word: Word, analysis: Analysis)

  /// Every reading of a form, the likeliest first. Two words may be one form: *capta est*.
  package func readings(of form: String) -> [Reading] { readings(of: WrittenWord(form)) }

  package func readings(of written: WrittenWord) -> [Reading] {
    var found: [Reading] = []
    for candidate in written.candidates {
      for (id, forms) in forms(spelt: candidate.key)
      where !found.contains(where: { $0.word.id == id }) {
        guard let word = word(id),
          var analysis = written.analysis(as: candidate, forms: forms, of: word.partOfSpeech)
        else { continue }
        // Quaeque is as often et quae as it is a form of quisque.
        analysis.rivalsWholeWord =
          id == Self.qui && analysis.enclitic == .que && !analysis.forms[0].isRare
        found.append((word, analysis))
      }
    }
    found = compoundReadings(of: written.text) + Analysis.plausible(among: found) { $0.analysis }
    guard found.count > 1 else { return found }
    let isCapitalized = written.text.first?.isUppercase == true
    return found.map { ($0, Self.likelihood(of: $0, isCapitalized: isCapitalized)) }
      .sorted { ($0.1, $1.0.word.id) > ($1.1, $0.0.word.id) }.map(\.0)
  }

  /// How much of its likelihood a name keeps without its capital, with which it is seldom meant.
  package static let shareWithoutCapital = 0.01

  /// How often the form stands for this reading, in proportion to its others.
  package static func likelihood(of reading: Reading, isCapitalized: Bool) -> Double {
    let lacksCapital = !isCapitalized && reading.word.latin.first?.isUppercase == true
    return reading.word.frequency * reading.analysis.likelihood
      * (lacksCapital ? shareWithoutCapital : 1)
  }

  /// The forms of each word that are spelt as this folded word: a stem, and an ending of its table.
  private func forms(spelt key: String) -> [(id: WordID, forms: [Form])] {
    var found: [(id: WordID, forms: [Form])] = []
    for stem in SortedTable.stems.rows(withKeysThatBegin: key) {
      let rest = Substring(key.utf8.dropFirst(stem.number(3)))
      for ending in SortedTable.endings.rows(withKey: stem[4] + " " + rest) {
        let form = Form(
          stem: stem[2], ending: ending[1],
          tags: Tags(bits: UInt64(stem.number(5) | ending.number(2))),
          isRare: stem.number(6) + ending.number(3) > 0)
        Self.add(form, of: WordID(rawValue: stem[1]), to: &found)
      }
    }
    return found
  }

  /// Keeps one form for each parse, and of two the one that a table shows.
  private static func add(
    _ form: Form, of id: WordID, to found: inout [(id: WordID, forms: [Form])]
  ) {
    guard let word = found.firstIndex(where: { $0.id == id }) else {
      return found.append((id, [form]))
    }
    guard let twin = found[word].forms.firstIndex(where: { $0.tags == form.tags }) else {
      return found[word].forms.append(form)
    }
    if !form.isRare { found[word].forms[twin] = form }
  }

  private func compoundReadings(of form: String) -> [Reading] {
    guard form.utf8.contains(UInt8(ascii: " ")) else { return [] }
    let halves = form.split(separator: " ").map { readings(of: String($0)) }
    guard halves.count == 2,
      let place = [1, 0].first(where: { halves[$0].first?.word.id == Self.sum }),
      let auxiliaries = halves[place].first?.analysis.forms
    else { return [] }
    return halves[1 - place].compactMap { word, analysis in
      var seen: Set<Tags> = []
      let forms = analysis.forms.flatMap { participle in
        auxiliaries.compactMap { auxiliary in
          CompoundTense.tags(participle: participle.tags, auxiliary: auxiliary.tags).map {
            Form(
              stem: participle.stem, ending: "\(participle.ending) \(auxiliary.text)", tags: $0,
              isRare: participle.isRare)
          }
        }
      }.filter { seen.insert($0.tags).inserted }
      return forms.isEmpty ? nil : (word, Analysis(forms: forms, enclitic: analysis.enclitic))
    }
  }

  package static let sum = WordID(rawValue: "sum")
  private static let qui = WordID(rawValue: "qui")
}
