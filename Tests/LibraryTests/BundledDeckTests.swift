import Latin
import Lexicon
import Study
import TestSupport
import Testing
import Tutor
import WordStore

@testable import Library

struct BundledDeckTests {
  let folder: TemporaryFolder

  init() throws {
    folder = try TemporaryFolder()
  }

  func open(with rows: String...) throws -> Library {
    let csv = (["id,word,lesson,note"] + rows).joined(separator: "\n")
    return try Library(
      path: folder.path("words.sqlite"), bundledDeck: BundledDeck(csv: Array(csv.utf8)))
  }

  @Test func `the core deck is complete, in lessons of twenty`() throws {
    let rows = try BundledDeck.core.rows()
    #expect(rows.count >= 2000)
    #expect(Set(rows.map(\.id)).count == rows.count)
    #expect(Set(rows.map { [$0.wording.latin, $0.wording.meaning] }).count == rows.count)
    for (index, row) in rows.enumerated() {
      #expect(Lexicon.builtIn.word(of: row.wording)?.id == row.link?.word, "\(row)")
      #expect(row.wording.lesson?.number == index / 20 + 1, "\(row)")
      #expect(row.wording.partOfSpeech != nil && !row.wording.meaning.isEmpty, "\(row)")
      #expect(
        row.wording.latin.utf8.elementsEqual(Spelling.composed(row.wording.latin).utf8), "\(row)")
    }
  }

  @Test func `every core word passes its own answers`() throws {
    let marker = Marker(macrons: .require, listMarksAllMacrons: true)
    var generator = SeededGenerator(seed: 1)
    for word in try BundledDeck.core.rows().map(\.wording) {
      let term = Term(key: .init(rawValue: 1), id: "", deck: .init(rawValue: 1), wording: word)
      let entry = Entry(word.latin, partOfSpeech: word.partOfSpeech)
      for question in Question.printable {
        guard
          let exercise = Exercise(
            question, of: LinkedTerm(term, entry: entry, word: nil), forms: .firstYear,
            using: &generator)
        else { continue }
        let verdict = try marker.verdict(on: exercise.answer, as: exercise) { _ in [] }
        #expect(verdict.result == .right, "\(question) of \(word.latin): \(verdict.remarks)")
      }
    }
  }

  @Test func `a new version keeps history, edits and deletions`() throws {
    let old = try open(with: "1,regina,1", "2,lex,1", "3,pax,1")
    let terms = try ["1", "2", "3"].compactMap(old.store.term(withID:))
    try DrillSession(of: [terms[0].key], in: old).answer(.good)
    try old.edit(terms[1], to: Study.Wording(latin: "lēx", meaning: "statute", lesson: "1"))
    try old.delete(terms[2])
    try old.rename(old.deck(named: "Core"), to: "Mine")

    let new = try open(
      with: "4,lux,1", "1,rex,1", "2,lex,1,a note", "3,pax,1,a note")
    var pairs: [String] = []
    try new.store.forEachTerm(in: new.deck(named: "Mine").key) {
      pairs.append($0.latin)
    }
    #expect(pairs == ["lūx, lūcis, f.", "rēx, rēgis, m.", "lēx"])
    #expect(try new.store.answers(for: terms[0].key).count == 1)
  }

  @Test func `a deleted core deck stays deleted`() throws {
    let old = try open(with: "1,rex,1")
    try old.delete(old.deck(named: "Core"))
    #expect(try open(with: "1,rex,1", "2,lex,1").store.decks().isEmpty)
  }
}
