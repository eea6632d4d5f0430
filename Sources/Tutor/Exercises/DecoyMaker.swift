import Latin
import Study

/// Finds wrong options that could be taken for the right one. None is a form that does not exist.
struct DecoyMaker {
  typealias Decoy = MultipleChoice.Decoy

  let exercise: Exercise

  private var entry: Entry { exercise.entry }
  private var forms: [Form] { (try? entry.forms()) ?? [] }

  /// The right answer, put as the wrong ones are.
  var rightText: String {
    switch exercise.task {
    case .latin: entry.lead
    case .parts: parts.joined(separator: ", ")
    case .giveForm(_, let spellings): spellings[0]
    case .identifyForm(_, let readings):
      (readings.first(where: exercise.met.includes) ?? readings[0]).description
    case .translate(let form, let translator): translator.english(of: form)[0]
    case .meaning, .table, .sentence: exercise.answer
    }
  }

  /// The most plausible come first.
  func decoys(
    using generator: inout some RandomNumberGenerator, neighbours: () throws -> [LinkedTerm]
  ) rethrows -> AnySequence<Decoy> {
    switch exercise.task {
    case .giveForm(let tags, let spellings):
      let others = nearest(to: tags, using: &generator).filter { !isSpelt($0, asAnyOf: spellings) }
      return AnySequence(others.lazy.map(explained))
    case .identifyForm(let text, let readings):
      let alike = forms.filter { isSpelt($0, asAnyOf: [text]) }.map(\.tags)
      let others = nearest(to: readings[0], using: &generator).filter { !alike.contains($0.tags) }
      return AnySequence(
        others.map { Decoy(text: "\($0.tags)", remark: "That would be \($0.text).") })
    case .translate(let form, let translator):
      let key = TranslationKey(translator: translator)
      let others = nearest(to: form.tags, using: &generator).lazy.compactMap { other in
        translator.english(of: other).first.map {
          Decoy(text: $0, remark: "That would be \(other.text).")
        }
      }
      return AnySequence(others.filter { key.mark(for: $0.text, as: form).kind == .wrong })
    case .sentence(let gap)
    where gap.readings[0].tags[.case] != nil || gap.readings[0].tags[.person] != nil
      || gap.readings[0].tags.contains(.infinitive):
      // Another tense might fit the sentence too, and another case or person will not.
      let right = forms.filter { form in gap.readings.contains { $0.tags == form.tags } }.map(
        \.text)
      let varying = Tags([Tag.Category.case, .person, .number, .gender].flatMap(\.tags))
      let tags = Tags(
        gap.readings[0].tags.map { $0 == .infinitive || $0 == .imperative ? .indicative : $0 })
      let others = nearest(to: tags, using: &generator).filter {
        $0.tags.subtracting(varying) == tags.subtracting(varying) && !isSpelt($0, asAnyOf: right)
      }
      return AnySequence(others.map(explained))
    case .parts:
      return AnySequence(wrongParts(using: &generator))
    case .table:
      return AnySequence([])
    case .meaning, .latin, .sentence:
      return AnySequence(words(among: try neighbours(), using: &generator))
    }
  }

  /// The forms that the learner has met come first, and of them those that differ least.
  private func nearest(to tags: Tags, using generator: inout some RandomNumberGenerator) -> [Form] {
    let ranked = forms.shuffled(using: &generator).map { form in
      let distance = Array(form.tags.subtracting(tags)).count
      return (form: form, rank: (exercise.met.includes(form.tags) ? 0 : 1, distance))
    }
    return ranked.sorted { $0.rank < $1.rank }.map(\.form)
  }

  /// An option that differs in a macron alone would be a trap.
  private func isSpelt(_ form: Form, asAnyOf texts: [String]) -> Bool {
    texts.map(Spelling.folded).contains(Spelling.folded(form.text))
  }

  private func explained(_ form: Form) -> Decoy {
    Decoy(text: form.text, remark: exercise.explanation(ofOwnForm: form.text))
  }

  private var parts: [String] {
    entry.principalParts.map {
      $0.isGender ? $0.spellings[0].replacing("/", with: "./") + "." : $0.spellings[0]
    }
  }

  /// The parts, with another gender or another of the word's forms in the place of some. Two parts
  /// are changed singly and together, so that counting the options does not show the right one.
  private func wrongParts(using generator: inout some RandomNumberGenerator) -> [Decoy] {
    let (forms, parts) = (forms, parts)
    let changes = entry.principalParts.enumerated().map { index, part in
      let tags = forms.first { isSpelt($0, asAnyOf: part.spellings) }?.tags
      let others =
        part.isGender
        ? Tag.Category.gender.tags.map(\.rawValue).filter { !part.spellings.contains($0) }.map {
          $0 + "."
        }
        : tags.map { nearest(to: $0, using: &generator) }?
          .filter {
            !isSpelt(
              $0, asAnyOf: part.spellings + parts + [entry.headword] + entry.variants(of: part))
          }.map(\.text)
          ?? []
      return others.map { (index: index, text: $0) }
    }.filter { !$0.isEmpty }.shuffled(using: &generator)
    let chosen =
      changes.count > 1
      ? [[changes[0][0]], [changes[1][0]], [changes[0][0], changes[1][0]]]
      : changes.joined().map { [$0] }
    return chosen.map { changes in
      var changed = parts
      for change in changes { changed[change.index] = change.text }
      let names = changes.map(\.index).sorted().map { entry.principalParts[$0].name }
      return Decoy(
        text: changed.joined(separator: ", "),
        remark: "Mind the \(names.joined(separator: " and the ")).")
    }
  }
}
