/// One chapter of a word's forms, such as the subjunctive or the comparative.
package struct FormSection: Sendable {
  package let title: String
  package let tables: [FormTable]

  /// Arranges the forms of one word.
  package static func sections(of forms: [Form]) -> [FormSection] {
    let isVerb = forms.contains { $0.tags[.tense] != nil }
    return (isVerb ? conjugation(forms) : declension(forms)).filter { !$0.tables.isEmpty }
  }

  private init(_ title: String, _ tables: [FormTable?]) {
    self.title = title
    self.tables = tables.compactMap(\.self)
  }

  // MARK: - Declension

  private static func declension(_ forms: [Form]) -> [FormSection] {
    let isAdverb = forms.allSatisfy { $0.tags[.case] == nil }
    let declined = isAdverb ? [] : forms.without([.adverb])
    let positive = declined.without([.comparative, .superlative])
    let adverbs = isAdverb ? forms : forms.with([.adverb])
    let degrees = [
      ("positive", adverbs.without([.comparative, .superlative])),
      ("comparative", adverbs.with([.comparative])), ("superlative", adverbs.with([.superlative])),
    ]
    return [
      FormSection(positive.count == forms.count ? "Declension" : "Positive", cases("", positive)),
      FormSection("Comparative", cases("", declined.with([.comparative]))),
      FormSection("Superlative", cases("", declined.with([.superlative]))),
      FormSection("Adverb", [FormTable(list: degrees)]),
    ]
  }

  /// One table with a column for each number or, where there are genders, one for each number.
  private static func cases(_ title: String, _ forms: [Form]) -> [FormTable?] {
    func spellings(_ tag: Tag) -> [String] {
      forms.with([tag]).map { "\($0.tags.subtracting([tag])) \($0.text)" }.sorted()
    }
    // Grammars print the vocative only where it differs.
    let hasVocative = spellings(.vocative) != spellings(.nominative)
    let rows = headings(Tag.Category.case.tags.filter { $0 != .vocative || hasVocative })
    guard forms.contains(where: { $0.tags[.gender] != nil }) else {
      let hasNumber = forms.contains { $0.tags[.number] != nil }
      let columns = hasNumber ? named([.singular, .plural]) : [("", [])]
      return [FormTable(title, forms, rows: rows, columns: columns)]
    }
    let common: [FormTable.Heading] = [("masc. and fem.", [.masculine]), ("neuter", [.neuter])]
    let genders =
      spellings(.masculine) == spellings(.feminine) ? common : named(Tag.Category.gender.tags)
    return [Tag.singular, .plural].map { number in
      let title = title.isEmpty ? number.title : "\(title), \(number.name)"
      return FormTable(title, forms.with([number]), rows: rows, columns: genders)
    }
  }

  // MARK: - Conjugation

  private static func conjugation(_ forms: [Form]) -> [FormSection] {
    let tenses = Tag.Category.tense.tags
    let voices = named(Tag.Category.voice.tags)
    let persons: [FormTable.Heading] = [Tag.singular, .plural].flatMap { number in
      Tag.Category.person.tags.map { ("\($0.rawValue) \(number.rawValue).", [$0, number]) }
    }
    let moods = [Tag.indicative, .subjunctive, .imperative].map { mood in
      FormSection(
        mood.title,
        tenses.map { FormTable($0.title, forms.with([mood, $0]), rows: persons, columns: voices) })
    }
    let times: [Tag] = [.present, .perfect, .future]
    let verbalNouns = [
      FormTable("Infinitive", forms.with([.infinitive]), rows: named(times), columns: voices),
      FormTable(
        "Verbal nouns", forms, rows: headings(Tag.Category.case.tags),
        columns: named([.gerund, .supine])),
    ]
    let participles = times.flatMap { tense in
      let declined = forms.with([.participle, tense])
      let voice = declined.first?.tags[.voice]?.name ?? ""
      return cases("\(tense.title) \(voice)", declined)
    }
    return moods + [
      FormSection("Infinitives", verbalNouns),
      FormSection("Participles", participles + cases("Gerundive", forms.with([.gerundive]))),
    ]
  }

  private static func headings(_ tags: [Tag]) -> [FormTable.Heading] {
    tags.map { ($0.rawValue + ".", [$0]) }
  }

  private static func named(_ tags: [Tag]) -> [FormTable.Heading] { tags.map { ($0.name, [$0]) } }
}

extension FormTable {
  /// A table of one column.
  fileprivate init?(list: [(label: String, forms: [Form])]) {
    rows = list.filter { !$0.forms.isEmpty }.map { Row(label: $0.label, cells: [$0.forms]) }
    guard !rows.isEmpty else { return nil }
    title = ""
    columns = [""]
  }
}

extension [Form] {
  fileprivate func with(_ tags: Tags) -> [Form] { filter { tags.isSubset(of: $0.tags) } }
  fileprivate func without(_ tags: Tags) -> [Form] { filter { tags.isDisjoint(with: $0.tags) } }
}

extension Tag {
  fileprivate var title: String { name.prefix(1).uppercased() + name.dropFirst() }
}
