import Archive
import FoundationEssentials
import Study
import TestSupport
import Testing

@testable import WordLists

struct FormatMutationTests {
  private func readPackage(_ bytes: [UInt8]) throws -> WordList {
    try ListReader(judge: Judge(lexicon: nil), calendar: StudyCalendar()).read(
      bytes, named: "mutant")
  }

  @Test(arguments: [WorkbookTests.excel, WorkbookTests.openDocument])
  func `a mutated workbook is read or refused`(parts: [String: String]) throws {
    var generator = SeededGenerator(seed: 1)
    for _ in 0..<Mutator.rounds {
      var mutant = parts
      let name = try #require(parts.keys.sorted().randomElement(using: &generator))
      mutant[name] = parts[name].map { Mutator.mutate($0, using: &generator) }
      do { _ = try WorkbookTests.sheets(mutant) } catch {
        #expect(error is ListError || error is ArchiveError)
      }
    }
  }

  @Test(arguments: [
    "<html><h2>War</h2><table><tr><td rowspan=2>1<td>r&emacr;x<td>king<tr><td>lēx<td>law</table><dl><dt>et<dd>and",
    #"{"a": [{"name": "x", "w": [{"la": "rēx", "en": ["king"]}, {"la": "l\u0113x", "en": "law"}]}]}"#,
    "Q: rēx\nA: king\nruler\n\nChapter 2\nQ: lēx\nA: law\n",
  ])
  func `a mutated page, JSON or list of cards is read or refused`(text: String) {
    var generator = SeededGenerator(seed: 1)
    for _ in 0..<Mutator.rounds {
      let mutant = Mutator.mutate(Array(text.utf8), using: &generator)
      do { _ = try readPackage(mutant) } catch { #expect(error is ListError) }
    }
  }

  @Test func `a mutated export is refused, or read and written again`() throws {
    let original = JSONArchive.bytes(of: JSONArchiveTests.everything)
    var generator = SeededGenerator(seed: 1)
    for _ in 0..<Mutator.rounds {
      let mutant = Mutator.mutate(original, using: &generator)
      guard let snapshot = try? JSONArchive.read(mutant, calendar: StudyCalendar()) else {
        continue
      }
      let again = try JSONArchive.read(JSONArchive.bytes(of: snapshot), calendar: StudyCalendar())
      #expect(again == snapshot)
    }
  }

  @Test func `any plain text survives being escaped`() {
    let html =
      "<div class=\"a\">r&emacr;x &lt;b&gt;<br>[sound:a.wav] <!-- c --> &#91;sound:b]</div>"
    var generator = SeededGenerator(seed: 1)
    for _ in 0..<Mutator.rounds {
      let text = HTMLText.plain(Mutator.mutate(html, using: &generator))
      #expect(HTMLText.plain(HTMLText.escaped(text)) == text)
    }
  }

  @Test func `a mutated package is read or refused`() throws {
    let original = try Snapshot.sample.ankiPackage()
    var generator = SeededGenerator(seed: 1)
    for _ in 0..<Mutator.rounds {
      let mutant = Mutator.mutate(original, using: &generator)
      do { _ = try readPackage(mutant) } catch { #expect(error is ListError) }
    }
  }

  @Test func `a mutated collection is read or refused`() throws {
    let package = try Project.bytes(ofFixture: "Anki/latin-modern.apkg")
    let original = try ZipArchive(package).zstdContents(
      of: "collection.anki21b")
    let used = stride(from: 0, to: original.count, by: 64).filter { original[$0] != 0 }
    var generator = SeededGenerator(seed: 1)
    for _ in 0..<Mutator.rounds {
      // The length stays, or SQLite would refuse every mutant at its first page.
      var image = original
      let start = try #require(used.randomElement(using: &generator))
      let patch = Mutator.mutate(Array(image[start..<start + 64]), using: &generator).prefix(64)
      image.replaceSubrange(start..<start + patch.count, with: patch)
      let mutant = try ZipArchive.packing([("collection.anki2", image)])
      do { _ = try readPackage(mutant) } catch { #expect(error is ListError) }
    }
  }
}
