import Study
import TestSupport
import Testing
import WordLists
import WordStore

@testable import Library

struct KeptTextTests {
  private let test: TestLibrary
  private let folder: TemporaryFolder
  private var library: Library { test.library }

  init() throws {
    test = try TestLibrary([Wording(latin: "rēx, rēgis, m.", meaning: "king")])
    folder = try TemporaryFolder()
    try test.library.change(.dictionary, to: "off")
  }

  @discardableResult
  private func open(_ name: String) throws -> Reading {
    let reading = try Reading(library.text(named: name), in: library)
    try reading.keepText()
    return reading
  }

  @Test func `a text opens by its title where it was left`() throws {
    #expect(try open(folder.write("Fābula.txt", "Rēx ad urbem venit.")).keepPlace(2))
    #expect(try open("fabula").place == 2)
    #expect(throws: TextFile.Unreadable.self) { try open("alia") }
  }

  @Test func `an edited file replaces its text, and another of its name gets a number`() throws {
    try open(folder.write("a.txt", "Rēx venit."))
    try open(folder.write("a.txt", "Rēx abit."))
    try open(folder.write("copy.txt", "Rēx abit."))
    try open(folder.write("a.md", "Rēx manet."))
    #expect(try test.store.textTitles() == ["a", "a (2)"])
    #expect(try test.store.text(titled: "a")?.body == "Rēx abit.")
  }

  @Test func `a deleted text comes back with its place`() throws {
    let reading = try open(folder.write("a.txt", "Rēx “ad” urbem\nvenit."))
    #expect(try reading.keepPlace(3))
    try library.delete(reading.text)
    #expect(try test.store.textTitles().isEmpty)
    try library.undo(#require(try test.store.lastChange()))
    #expect(try open("a").place == 3)
  }

  @Test func `texts and corrections go through an export whole`() throws {
    let reading = try open(folder.write("a.txt", "rosae\r\n\"pulchrae\""))
    try reading.correct(token: 0, to: reading.parses.all(ofToken: 0).last)
    #expect(try reading.keepPlace(1))
    let path = try folder.write("all.json", library.export(ExportRequest(format: .json)).bytes)
    let other = try TestLibrary([])
    for _ in 0..<2 { _ = try other.library.importLists([other.library.readList(at: path)]) }
    #expect(try other.store.textTitles() == ["a"])
    #expect(try other.store.text(titled: "a") == test.store.text(titled: "a"))
    #expect(try other.store.correctedReadings() == test.store.correctedReadings())
  }
}
