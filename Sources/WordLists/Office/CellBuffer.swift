/// The text of one cell as it arrives in pieces, cut off just beyond the limit for a cell.
struct CellBuffer {
  private var bytes: [UInt8] = []

  mutating func append(_ piece: some Collection<UInt8>) {
    bytes += piece.prefix(Limits.cellBytes + 1 - bytes.count)
  }

  var isEmpty: Bool { bytes.isEmpty }

  mutating func take() -> String {
    defer { bytes.removeAll(keepingCapacity: true) }
    return String(decoding: bytes, as: UTF8.self)
  }
}
