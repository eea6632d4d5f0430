import Archive
import Study
import TestSupport
import Testing

struct ZipArchiveTests {
  @Test func `members come back as they were packed`() throws {
    var generator = SeededGenerator(seed: 1)
    let noise = (0..<300_000).map { _ in UInt8.random(in: 0...255, using: &generator) }
    let zip = try ZipArchive(
      ZipArchive.packing([("a/noise", noise), ("empty", [])]), limit: 300_000)
    #expect(try zip.contents(of: "a/noise") == noise)
    #expect(try zip.contents(of: "empty") == [])
    #expect(!zip.contains("noise"))
  }

  @Test func `a member beyond the limit is refused, also inside zstd`() throws {
    let bytes = try Project.bytes(ofFixture: "Anki/latin-modern.apkg")
    let zip = try ZipArchive(bytes, limit: 20_000)
    #expect(try zip.contents(of: "collection.anki21b").count < 20_000)
    #expect(throws: ArchiveError.tooLarge) { try zip.zstdContents(of: "collection.anki21b") }
    #expect(throws: ArchiveError.tooLarge) { try zip.contents(of: "collection.anki2") }
  }

  @Test func `the limit holds for all that is read, and for nothing else`() throws {
    let part = [UInt8](repeating: 7, count: 400)
    let bytes = try ZipArchive.packing(["a", "b", "c", "unread"].map { ($0, part) })
    let zip = try ZipArchive(bytes, limit: 1000)
    #expect(try zip.contents(of: "a") == part)
    #expect(try zip.contents(of: "b") == part)
    #expect(throws: ArchiveError.tooLarge) { try zip.contents(of: "c") }
  }

  @Test func `a file that was cut short is refused`() throws {
    let bytes = try ZipArchive.packing([("a", [1, 2, 3]), ("b", [4])])
    #expect(throws: ArchiveError.damaged) {
      try ZipArchive(Array(bytes.dropLast(30)), limit: 100)
    }
  }
}
