import Latin
import Study

extension Exercise.Task {
  /// Picks what to ask. Whether there is anything does not depend on the generator.
  init?(
    _ question: Question, of linked: LinkedTerm, among met: FormChoice,
    using generator: inout some RandomNumberGenerator
  ) {
    let entry = linked.entry
    switch question {
    case .meaning:
      self = .meaning
    case .latin:
      self = .latin
    case .parts:
      guard !entry.principalParts.isEmpty else { return nil }
      self = .parts
    case .forms:
      let forms = (try? entry.forms()) ?? []
      let askable = met.forms(among: forms).filter { form in
        // A vocative is worth asking only where it has a form of its own, as serve has.
        guard form.tags.contains(.vocative) else { return form.text != entry.headword }
        return form.tags[.mood] == nil
          && !forms.contains { $0.text == form.text && $0.tags.contains(.nominative) }
      }
      guard let form = askable.randomElement(using: &generator) else { return nil }
      self =
        Bool.random(using: &generator)
        ? .giveForm(form.tags, spellings: forms.filter { $0.tags == form.tags }.map(\.text))
        : .identifyForm(form.text, readings: forms.filter { $0.text == form.text }.map(\.tags))
    case .translate:
      guard let translator = Translator(linked),
        let form = met.forms(among: translator.forms).shuffled(using: &generator)
          .first(where: { !translator.english(of: $0).isEmpty })
      else { return nil }
      self = .translate(form, translator)
    case .table:
      let tables = BlankTable.all(of: met.forms(among: (try? entry.forms()) ?? []))
      guard let table = tables.randomElement(using: &generator) else { return nil }
      self = .table(table)
    case .sentence:
      guard let gap = Gap(linked) else { return nil }
      self = .sentence(gap)
    }
  }
}
