/// What is asked about a term.
package enum Question: String, CaseIterable, Sendable, Codable {
  /// The Latin is shown, and its meaning is asked for.
  case meaning
  /// The meaning is shown, and the Latin is asked for.
  case latin
  /// The principal parts, or the genitive and gender.
  case parts
  /// One inflected form, to give or to identify.
  case forms
  /// A form of a verb, to put into English.
  case translate
  /// A paradigm to fill in.
  case table
  /// The word's example, with a gap for the word.
  case sentence

  /// The questions that are the same each time, and so can stand on paper or in Anki.
  package static let printable: [Question] = [.meaning, .latin, .parts]
}
