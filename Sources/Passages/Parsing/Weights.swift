import CParsingWeights
import Latin

/// How much each cue counts for a reading of each kind, case and mood.
///
/// A line names a cue, or a word behind `=`, and gives its weights: `hasRival any -0.2 dative -1`.
package struct Weights: Sendable {
  package static let builtIn = Weights(
    String(
      decoding: UnsafeBufferPointer(start: parsing_weights_bytes(), count: parsing_weights_size()),
      as: UTF8.self))

  /// One more than there are, for the readings that have neither case nor mood.
  static var width: Int { Trait.imperative.rawValue + 2 }

  /// The name of each row.
  package private(set) var names = Cue.names
  private var values = [Float](repeating: 0, count: Cue.names.count * width)
  private var rowsOfWords: [WordID: Int] = [:]

  /// Traps on a line that it cannot read, since the table is part of the program.
  package init(_ table: String) {
    let rows = Dictionary(uniqueKeysWithValues: zip(names, 0...))
    var columns = Dictionary(uniqueKeysWithValues: Trait.columns.map { ("\($0)", [$0]) })
    columns["any"] = Trait.kinds
    for line in table.utf8.split(separator: UInt8(ascii: "\n")) {
      let fields = line.split(separator: UInt8(ascii: " ")).map { String(Substring($0)) }
      guard let row = fields[0].hasPrefix("=") ? addRow(forWord: fields[0]) : rows[fields[0]]
      else { preconditionFailure("There is no cue \(fields[0]).") }
      for index in stride(from: 1, to: fields.count, by: 2) {
        guard let traits = columns[fields[index]], let weight = Float(fields[index + 1])
        else { preconditionFailure("Cannot read the weights of \(fields[0]).") }
        for trait in traits { values[row * Self.width + trait.rawValue] += weight }
      }
    }
  }

  /// The cue of being this very word, which only the commonest words have.
  func cue(for word: WordID) -> Cue? { rowsOfWords[word].map { Cue(row: $0, value: 1) } }

  func weight(of cue: Cue, for shape: Shape) -> Float {
    let start = cue.row * Self.width
    return cue.value * (values[start + shape.kind] + values[start + shape.inflection])
  }

  func score(of cues: [Cue], for shape: Shape) -> Float {
    var score: Float = 0
    for cue in cues { score += weight(of: cue, for: shape) }
    return score
  }

  private mutating func addRow(forWord name: String) -> Int {
    rowsOfWords[WordID(rawValue: String(name.dropFirst()))] = names.count
    names.append(name)
    values += repeatElement(0, count: Self.width)
    return names.count - 1
  }
}
