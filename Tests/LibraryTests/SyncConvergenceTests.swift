import Files
import FoundationEssentials
import Study
import Sync
import TestSupport
import Testing

@testable import Library
@testable import WordStore

/// Machines do things at random, while files reach them late, in part, out of order or never.
struct SyncConvergenceTests {
  private static let words = [
    "rēx;king", "aqua;water", "mīles;soldier", "urbs;city", "via;road", "nox;night",
  ]
  private static let deckNames = ["T", "U", "V"]

  private final class World {
    var generator: SeededGenerator
    var machines: [Machine]
    /// The files that each machine wrote itself.
    var written: [String: (writer: Int, bytes: Data)] = [:]
    /// The time of each answer that was given and not undone. No two are alike.
    var answers: Set<Int> = []
    var undoable: [(machine: Int, key: AnswerKey, term: Term.Key, time: Int)] = []

    init(seed: Int) throws {
      generator = SeededGenerator(seed: seed)
      let first = try Machine()
      try first.load(Array(words.prefix(4)))
      machines = [first, try Machine(copying: first), try Machine()]
      // The last one's clock is years out.
      machines[2].clock.advance(days: seed % 2 == 0 ? 3650 : -3650)
    }

    func number(below bound: Int) -> Int { Int.random(in: 0..<bound, using: &generator) }
    func pick<Element>(_ elements: [Element]) -> Element { elements[number(below: elements.count)] }

    func act(on index: Int) throws {
      for machine in machines { machine.clock.advance(hours: 3) }
      let machine = machines[index]
      let (library, terms) = (machine.library, try machine.terms)
      guard !terms.isEmpty, number(below: 8) > 0 else {
        return try machine.load(
          Array(words.shuffled(using: &generator).prefix(4)), into: pick(deckNames))
      }
      let term = pick(terms)
      let deck = try #require(try machine.store.deck(term.deck))
      switch number(below: 24) {
      case 0: try machine.edit(term) { $0.meaning += "s" }
      case 1: try machine.edit(term) { $0.lesson = Lesson("\(number(below: 3))") }
      case 2: try library.delete(term)
      case 3:
        try library.add(Wording(latin: "verbum \(number(below: 3))", meaning: "word"), to: deck.key)
      case 4: try machine.store.setSuspended(term.key, !term.isSuspended)
      case 5: try machine.store.setKnown(number(below: 2) == 0, headwords: [pick(["rex", "aqua"])])
      case 6: try library.change(.retention, to: pick(["0.8", "0.9", "0.95"]))
      case 7: _ = try library.reset([term.key])
      case 8:
        try machine.store.setCourse(Course(questions: [pick([.meaning, .latin])]), of: deck.key)
      case 9: try library.undoably("a deletion") { try machine.store.delete(deck.key) }
      case 10:
        let name = pick(deckNames)
        if try library.findDeck(named: name) == nil { try library.rename(deck, to: name) }
      case 11: try library.apply(BulkEdit(deck: pick(deckNames)), to: [term])
      case 12: try undo()
      case 13...16: try machine.store.lastChange().map(library.undo)
      default:
        let key = try machine.review(term, pick(Rating.allCases))
        answers.insert(library.now.milliseconds)
        undoable.append((index, key, term.key, library.now.milliseconds))
      }
    }

    private func undo() throws {
      guard let last = undoable.popLast() else { return }
      let store = machines[last.machine].store
      // An answer whose term has since been joined to its twin is no longer the session's to undo.
      guard try store.answers(for: last.term).contains(where: { $0.time.milliseconds == last.time })
      else { return }
      try store.undo(last.key, of: last.term)
      answers.remove(last.time)
    }

    /// Returns whether the machine had anything to send.
    @discardableResult
    func sync(_ index: Int, faultily: Bool) throws -> Bool {
      let folder = machines[index].folder
      if faultily, number(below: 12) == 0 {
        // The folder is emptied, and so it is everywhere.
        for (name, _) in written {
          for machine in machines {
            try? FileManager.default.removeItem(atPath: machine.folder.path(name))
          }
        }
        written = [:]
      }
      for (name, file) in written.sorted(by: { $0.key < $1.key }) where file.writer != index {
        switch faultily ? number(below: 5) : 4 {
        case 0: continue
        case 1: try folder.write(name, file.bytes.prefix(file.bytes.count / 2))
        default: try folder.write(name, file.bytes)
        }
      }
      let report = try machines[index].sync()
      #expect(faultily || report.unreadFiles.isEmpty)
      let new = FileSystem.names(in: folder.path).filter { written[$0] == nil }
      for name in new {
        written[name] = (index, try Data(contentsOf: URL(filePath: folder.path(name))))
      }
      return !new.isEmpty
    }
  }

  /// A seed costs as much as hundreds of mutants do.
  @Test(arguments: 1...12 + Mutator.rounds / 200)
  func `machines come to agree, and no answer is lost or doubled`(seed: Int) throws {
    let world = try World(seed: seed)
    for _ in 0..<80 {
      try world.act(on: world.number(below: 3))
      if world.number(below: 4) == 0 { try world.sync(world.number(below: 3), faultily: true) }
    }
    let quietRound = try (0..<8).first { _ in
      try (0..<3).count { try world.sync($0, faultily: false) } == 0
    }
    #expect(quietRound != nil)

    let newcomer = try Machine(sharing: world.machines[0].folder)
    try newcomer.sync()
    let agreed = try world.machines[0].contents
    for machine in world.machines {
      #expect(try machine.contents.difference(from: agreed).map { "\($0)" } == [])
      try machine.store.rebuildCaches()
      #expect(try machine.contents.difference(from: agreed).map { "\($0)" } == [])
    }
    for machine in world.machines + [newcomer] {
      let times = try machine.store.database.all("SELECT time FROM answer WHERE NOT undone") {
        $0.int(0)
      }
      #expect(times.sorted() == world.answers.sorted())
      #expect(try machine.store.faults().isEmpty)
    }
  }
}
