import Archive
import CExpat

/// Receives the events of an XML document. Names come without their namespace prefix.
protocol XMLHandler: AnyObject {
  func start(_ element: String, _ attributes: XMLReader.Attributes) throws
  func end(_ element: String) throws
  func text(_ bytes: UnsafeRawBufferPointer) throws
}

extension XMLHandler {
  func end(_ element: String) {}
  func text(_ bytes: UnsafeRawBufferPointer) {}
}

/// Streams an XML member of a zip file through expat, in bounded memory.
///
/// The libxml2 of Debian 12 will not do: its time grows with the square of a tag's attributes.
final class XMLReader {
  /// An element's attributes, valid only during the event that brings them.
  struct Attributes {
    fileprivate let pairs: UnsafeMutablePointer<UnsafePointer<CChar>?>?

    subscript(name: String) -> String? {
      var index = 0
      while let key = pairs?[index], let value = pairs?[index + 1] {
        if XMLReader.localName(key) == name { return String(cString: value) }
        index += 2
      }
      return nil
    }

    func int(_ name: String) -> Int? {
      self[name].flatMap { Int($0) }
    }

    func isTrue(_ name: String) -> Bool {
      ["1", "true"].contains(self[name])
    }
  }

  static func read(_ member: String, of zip: ZipArchive, with handler: some XMLHandler) throws {
    try zip.visit([member]) { try read($0, with: handler) }
  }

  static func read(_ member: ZipArchive.Member, with handler: some XMLHandler) throws {
    let reader = XMLReader(handler: handler)
    try member.unpack { try reader.parse($0) }
    try reader.parse(nil)
  }

  private static let malformed = ListError(.damaged(kind: "file", detail: "its XML is invalid"))
  /// These three bound what expat holds in memory, and lie far beyond any office file.
  private static let greatestDepth = 200
  private static let longestTag = 4 << 20
  private static let mostNames = 10_000

  private let parser = XML_ParserCreate(nil)
  private let handler: any XMLHandler
  private var failure: (any Error)?
  private var depth = 0
  private var bytesSinceEvent = 0
  private var names: Set<String> = []

  private init(handler: any XMLHandler) {
    self.handler = handler
    XML_SetUserData(parser, Unmanaged.passUnretained(self).toOpaque())
    XML_SetStartElementHandler(parser) { context, name, pairs in
      XMLReader.event(context) { reader in
        try reader.enter(name, pairs)
        try reader.handler.start(XMLReader.localName(name), Attributes(pairs: pairs))
      }
    }
    XML_SetEndElementHandler(parser) { context, name in
      XMLReader.event(context) { reader in
        reader.depth -= 1
        try reader.handler.end(XMLReader.localName(name))
      }
    }
    XML_SetCharacterDataHandler(parser) { context, start, count in
      XMLReader.event(context) { try $0.handler.text(.init(start: start, count: Int(count))) }
    }
    // No office file declares entities, and they can expand without end.
    XML_SetEntityDeclHandler(parser) { context, _, _, _, _, _, _, _, _ in
      XMLReader.event(context) { _ in throw XMLReader.malformed }
    }
  }

  deinit {
    XML_ParserFree(parser)
  }

  /// Parses the next piece of the document; nil ends it.
  private func parse(_ piece: UnsafeRawBufferPointer?) throws {
    let count = piece?.count ?? 0
    bytesSinceEvent += count
    let start = piece?.baseAddress?.assumingMemoryBound(to: CChar.self)
    let status = XML_Parse(parser, start, Int32(count), piece == nil ? 1 : 0)
    guard status == XML_STATUS_OK, bytesSinceEvent <= Self.longestTag else {
      throw failure ?? Self.malformed
    }
  }

  /// Expat keeps every open element, and every different name that it meets, in memory.
  private func enter(
    _ element: UnsafePointer<CChar>?, _ pairs: UnsafeMutablePointer<UnsafePointer<CChar>?>?
  ) throws {
    depth += 1
    var (name, index) = (element, 0)
    while let current = name {
      names.insert(String(cString: current))
      (name, index) = (pairs?[index], index + 2)
    }
    guard depth <= Self.greatestDepth, names.count <= Self.mostNames else { throw Self.malformed }
  }

  /// An error cannot cross expat's frames, so it waits in the reader while the parser stops.
  private static func event(
    _ context: UnsafeMutableRawPointer?, _ body: (XMLReader) throws -> Void
  ) {
    guard let context else { return }
    let reader = Unmanaged<XMLReader>.fromOpaque(context).takeUnretainedValue()
    guard reader.failure == nil else { return }
    reader.bytesSinceEvent = 0
    do {
      try body(reader)
    } catch {
      reader.failure = error
      XML_StopParser(reader.parser, 0)
    }
  }

  private static func localName(_ name: UnsafePointer<CChar>?) -> String {
    guard var start = name else { return "" }
    var cursor = start
    while cursor.pointee != 0 {
      if cursor.pointee == UInt8(ascii: ":") { start = cursor + 1 }
      cursor += 1
    }
    return String(cString: start)
  }
}
