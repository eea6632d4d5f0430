/// Turns the bytes that a terminal sends into keys, however they are cut into reads.
package struct KeyDecoder {
  /// What follows Esc in the sequences that terminals send although their terminfo entry names
  /// another, or none.
  private static let sequences: [String: Key] = {
    let cursor: [String: Key] = [
      "A": .up, "B": .down, "C": .right, "D": .left, "H": .home, "F": .end,
    ]
    var keys: [String: Key] = [
      "[1~": .home, "[4~": .end, "[7~": .home, "[8~": .end, "[11~": .f1, "OP": .f1, "OM": .enter,
    ]
    for (letter, key) in cursor {
      keys["[" + letter] = key
      keys["O" + letter] = key
    }
    // The keypad, which ncurses puts into its application mode.
    for (letter, character) in zip("jklmnopqrstuvwxyX", "*+,-./0123456789=") {
      keys["O\(letter)"] = .character(character)
    }
    return keys
  }()

  /// The first bytes of a character whose last has not come.
  private var unfinished: [UInt8] = []

  package init() {}

  /// The key that a control sequence stands for. `sequence` is what follows the Esc.
  package static func key(forSequence sequence: String) -> Key? { sequences[sequence] }

  /// The key that a byte completes. One that is no part of UTF-8 is passed over, and no other.
  package mutating func key(for byte: UInt8) -> Key? {
    unfinished = (UTF8.isContinuation(byte) ? unfinished.suffix(3) : []) + [byte]
    guard let scalar = String(validating: unfinished, as: UTF8.self)?.unicodeScalars.first else {
      return nil
    }
    unfinished = []
    return switch scalar.value {
    case 0x0A, 0x0D: .enter
    case 0x09: .tab
    case 0x08, 0x7F: .backspace
    case 0x1B: .escape
    case 0x01...0x1A: .control(Character(Unicode.Scalar(byte + 0x60)))
    case 0x00..<0x20, 0x80..<0xA0: nil
    default: .character(Character(scalar))
    }
  }
}
