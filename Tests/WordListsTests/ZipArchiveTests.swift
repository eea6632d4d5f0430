import Study
import TestSupport
import Testing

@testable import WordLists

struct ZipArchiveTests {
  @Test func `members come back as they were packed`() throws {
    var generator = SeededGenerator(seed: 1)
    let noise = (0..<300_000).map { _ in UInt8.random(in: 0...255, using: &generator) }
    let zip = try ZipArchive(ZipArchive.packing([("a/noise", noise), ("empty", [])]))
    #expect(try zip.contents(of: "a/noise") == noise)
    #expect(try zip.contents(of: "empty") == [])
    #expect(!zip.contains("noise"))
  }

  @Test func `a member beyond the limit is refused, also inside zstd`() throws {
    let bytes = try Project.bytes(ofFixture: "Anki/latin-modern.apkg")
    let zip = try ZipArchive(bytes, limit: 20_000)
    #expect(try zip.contents(of: "collection.anki21b").count < 20_000)
    #expect(throws: ListError(.tooLargeUnpacked)) { try zip.zstdContents(of: "collection.anki21b") }
    #expect(throws: ListError(.tooLargeUnpacked)) { try zip.contents(of: "collection.anki2") }
  }

  @Test func `a file that was cut short is refused`() throws {
    let bytes = try ZipArchive.packing([("a", [1, 2, 3]), ("b", [4])])
    #expect(throws: ListError(.damaged(kind: "file", detail: "it cannot be unpacked"))) {
      try ZipArchive(Array(bytes.dropLast(30)))
    }
  }
}
