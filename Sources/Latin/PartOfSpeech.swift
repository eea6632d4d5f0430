/// The kind of word that a dictionary entry describes.
package enum PartOfSpeech: String, CaseIterable, Sendable, Codable {
  case noun, verb, adjective, adverb, pronoun, preposition, conjunction, numeral, interjection
  case phrase
}
