import Latin

/// One word of the language, as the lexicon has it.
package struct Word: Sendable {
  /// A short sentence that shows the word in use.
  package struct Example: Equatable, Sendable {
    package let latin: String
    package let english: String
  }

  package let id: WordID
  /// Its place by frequency, from 1. Words that are about as common share a rank.
  package let rank: Int
  package let partOfSpeech: PartOfSpeech
  /// The whole dictionary entry, such as `rēx, rēgis, m.`
  package let latin: String

  private let senseText: String
  private let grammar: String

  init(_ row: SortedTable.Row) {
    id = WordID(rawValue: row[0])
    rank = Self.rank(in: row)
    partOfSpeech = PartOfSpeech(rawValue: row[2]) ?? .phrase
    latin = row[3]
    senseText = row[4]
    grammar = row[5]
  }

  static func rank(in row: SortedTable.Row) -> Int { row.number(1) }

  package var headword: String {
    String(decoding: latin.utf8.prefix { $0 != UInt8(ascii: ",") }, as: UTF8.self)
  }

  /// The entry with its grammar. It is read afresh each time.
  package var entry: Entry {
    guard let usage = try? Usage(grammar) else {
      preconditionFailure("The build has read the grammar of \(id).")
    }
    return Entry(latin, partOfSpeech: partOfSpeech, usage: usage)
  }

  /// The meanings as a card shows them, without their synonyms.
  package var meaning: String {
    var bytes: [UInt8] = []
    var isHidden = false
    for byte in senseText.utf8 {
      if byte == UInt8(ascii: "[") {
        isHidden = true
        if bytes.last == UInt8(ascii: " ") { bytes.removeLast() }
      }
      if !isHidden { bytes.append(byte) }
      if byte == UInt8(ascii: "]") { isHidden = false }
    }
    return String(decoding: bytes, as: UTF8.self)
  }

  package var senses: [Sense] { Sense.all(in: senseText) }

  /// What any of its senses takes, such as `dat. and ut`.
  package var constructions: [String] {
    senseText.utf8.split(separator: UInt8(ascii: "(")).dropFirst().flatMap { bracket in
      Sense.constructions(in: Substring(bracket.prefix { $0 != UInt8(ascii: ")") }))
    }
  }

  /// Whether a verb has a passive in all persons, as only one that takes an object has.
  package var hasPersonalPassive: Bool {
    !grammar.split(separator: ";" as Character).lazy.map { $0.drop { $0 == " " } }
      .contains { $0 == "intransitive" || $0 == "no passive" }
  }

  package var example: Example? {
    teaching.flatMap { $0[1].isEmpty ? nil : Example(latin: $0[1], english: $0[2]) }
  }

  /// English words that come from it.
  package var derivatives: [String] { teaching?[3].split(separator: ", ").map(String.init) ?? [] }

  /// Roughly what share of running words are forms of it: Zipf's law, which the rarer words
  /// fall short of.
  package var frequency: Double { 0.15 / Double(rank + 3) / (1 + Double(rank) / 4000) }

  private var teaching: SortedTable.Row? {
    SortedTable.examples.rows(withKey: id.rawValue).first
  }
}

extension Word: Equatable {
  package static func == (a: Word, b: Word) -> Bool { a.id == b.id }
}
