import Latin

/// The cases, tenses, moods, voices and degrees that a student has met.
///
/// Where it names no case at all, every case is asked; so too with tenses, moods and voices.
/// Comparatives, superlatives and adverbs are asked only when named.
package struct FormChoice: Equatable, Sendable, CustomStringConvertible {
  package static let choosable: [Tag] = [Tag.Category.case, .tense, .mood, .voice, .degree]
    .flatMap(\.tags).filter { $0 != .deponent }

  package static let firstYear = FormChoice([
    .nominative, .genitive, .dative, .accusative, .ablative, .present, .imperfect, .future,
    .perfect, .indicative, .active,
  ])

  package let tags: Tags

  package init(_ tags: Tags) {
    self.tags = tags
  }

  /// Reads `all`, or tags with commas between them.
  package init?(_ text: String) {
    let words = text.split(separator: ",")
    let named = words.compactMap { Tag(word: $0) }.filter(Self.choosable.contains)
    guard text == "all" || (!words.isEmpty && named.count == words.count) else { return nil }
    tags = Tags(text == "all" ? Self.choosable : named)
  }

  package var description: String {
    let named = Self.choosable.filter { tags.contains($0) }
    return named == Self.choosable ? "all" : named.map(\.rawValue).joined(separator: ",")
  }

  /// The forms that may be asked.
  func forms(among forms: [Form]) -> [Form] {
    forms.filter { !$0.tags.isEmpty && includes($0.tags) }
  }

  func includes(_ form: Tags) -> Bool {
    form.allSatisfy { tag in
      tags.contains(tag) || !Self.choosable.contains(tag)
        || (tag.category != .degree && tags[tag.category] == nil)
    }
  }
}
