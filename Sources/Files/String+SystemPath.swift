import Glibc

/// To the system a path is bytes, which need not be UTF-8. In a `String`, each byte that is not
/// stands as one of the last private-use characters, so every path goes back as it came.
extension String {
  private static let escapes: ClosedRange<UInt32> = 0x10_FE80...0x10_FEFF

  /// An argument, a variable or a folder's entry, as the system gives it.
  package init(systemPath: UnsafePointer<CChar>) {
    var rest = UnsafeRawBufferPointer(start: systemPath, count: strlen(systemPath))[...]
    self = ""
    while let first = rest.first {
      let length = Swift.max(1, (~first).leadingZeroBitCount)
      if let character = String(validating: rest.prefix(length), as: UTF8.self),
        !character.hasEscapes
      {
        self += character
        rest = rest.dropFirst(length)
      } else {
        let escape = Unicode.Scalar(Self.escapes.lowerBound + UInt32(first - 0x80))
        unicodeScalars.append(escape ?? "?")
        rest = rest.dropFirst()
      }
    }
  }

  /// The path as a C function takes it. Foundation's file functions cannot be given such a path.
  package var systemPath: [CChar] {
    let bytes = unicodeScalars.flatMap { Self.byte(escapedAs: $0).map { [$0] } ?? Array($0.utf8) }
    return bytes.map { CChar(truncatingIfNeeded: $0) } + [0]
  }

  /// The text for people to read, with stray bytes taken for Latin-1, as those of old names are.
  package var legible: String {
    guard hasEscapes else { return self }
    let scalars = unicodeScalars.map { Self.byte(escapedAs: $0).map { Unicode.Scalar($0) } ?? $0 }
    return String(UnicodeScalarView(scalars))
  }

  private var hasEscapes: Bool {
    utf8.span.withUnsafeBufferPointer { $0.contains(0xF4) }
      && unicodeScalars.contains { Self.escapes.contains($0.value) }
  }

  private static func byte(escapedAs scalar: Unicode.Scalar) -> UInt8? {
    escapes.contains(scalar.value) ? UInt8(truncatingIfNeeded: scalar.value) : nil
  }
}
