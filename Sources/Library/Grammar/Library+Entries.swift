import Latin
import Study

/// An entry, and its meaning if a deck or a dictionary supplied it. That of an outside dictionary
/// ends in the dictionary's name.
package typealias DefinedEntry = (entry: Entry, meaning: String?)

extension Library {
  /// For each text, the one or more entries that it stands for: itself if it is a whole entry, or
  /// else the words of which it is the headword or a form.
  package func entries(for texts: [String]) throws -> [[DefinedEntry]] {
    let entries = texts.map { entry(Spelling.expandingTypedMacrons($0)) }
    let bare = entries.filter(\.remainder.isEmpty).map(\.headword)
    let found = bare.isEmpty ? nil : try LookUp(bare, in: self)
    return entries.map { own in
      let lemmas = own.remainder.isEmpty ? found?[own.headword].map(\.lemma) ?? [] : []
      // A deck's card for a mere form, such as “mē”, must not hide the word that it is a form of.
      let named = lemmas.filter { $0.entry.hasHeadword(own.headword) && $0.entry.isSettled }
      let likeliest = named.isEmpty ? lemmas : named
      let inflected = likeliest.filter(\.entry.isInflected)
      if inflected.isEmpty, own.isInflected || likeliest.isEmpty { return [(own, nil)] }
      return (inflected.isEmpty ? [likeliest[0]] : inflected).map {
        ($0.entry, $0.wording.meaning + ($0.dictionary.map { " (\($0))" } ?? ""))
      }
    }
  }
}
