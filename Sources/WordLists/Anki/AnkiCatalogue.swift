import FoundationEssentials
import SQLite
import Study

/// The decks, presets and note types of a package that is being written.
struct AnkiCatalogue {
  var noteTypes: Set<TabellaNoteType> = []

  private let scheduler: Scheduler
  private let now: Date
  /// By name in lower case, since Anki holds no two decks that differ only in capitals.
  private var decks = ["default": (id: Self.defaultID, name: "Default")]

  /// The deck and the preset that every collection has.
  private static let defaultID = 1
  /// Fixed, so that Anki makes the preset once.
  private static let presetID = 1_798_000_000_010

  init(scheduler: Scheduler, now: Date) {
    self.scheduler = scheduler
    self.now = now
  }

  /// Makes the deck and its ancestors if need be.
  mutating func deckID(at path: [String]) -> Int {
    var parent: (id: Int, name: String)?
    for level in path {
      let name = parent.map { "\($0.name)::\(level)" } ?? level
      parent = decks[name.lowercased()] ?? (id: now.milliseconds + decks.count, name: name)
      decks[name.lowercased()] = parent
    }
    return parent?.id ?? Self.defaultID
  }

  func write(to database: Connection, creationDay: StudyDay) throws {
    let configuration: JSON = ["schedVer": .integer(2), "creationOffset": .integer(0)]
    let types = noteTypes.sorted { $0.id < $1.id }.map { (String($0.id), $0.json) }
    let decks = decks.values.sorted { $0.id < $1.id }.map {
      (String($0.id), deck(named: $0.name, id: $0.id))
    }
    let memory: [JSON.Member] = [
      ("fsrsParams6", .array(scheduler.parameters.values.map(JSON.number))),
      ("desiredRetention", .number(scheduler.retention)),
    ]
    let presets: JSON = [
      String(Self.defaultID): .object(preset(named: "Default", id: Self.defaultID)),
      String(Self.presetID): .object(preset(named: "Tabella", id: Self.presetID) + memory),
    ]
    let noon = creationDay.rawValue * 86_400 + 43_200
    try database.execute(
      "INSERT INTO col VALUES (1, ?1, ?2, ?2, 11, 0, 0, 0, ?3, ?4, ?5, ?6, '{}')",
      [
        noon, now.milliseconds, configuration.text,
        JSON.object(types).text, JSON.object(decks).text, presets.text,
      ])
  }

  private func deck(named name: String, id: Int) -> JSON {
    let none = JSON.array([.integer(0), .integer(0)])
    let preset = id == Self.defaultID ? Self.defaultID : Self.presetID
    return [
      "id": .integer(id), "name": .string(name), "mod": .integer(now.milliseconds / 1000),
      "usn": .integer(-1), "lrnToday": none, "revToday": none, "newToday": none, "timeToday": none,
      "collapsed": .bool(true), "desc": .string(""), "dyn": .integer(0), "conf": .integer(preset),
    ]
  }

  /// Anki fills the empty groups with its defaults, whose learning steps are Tabella's.
  private func preset(named name: String, id: Int) -> [JSON.Member] {
    [
      ("id", .integer(id)), ("name", .string(name)), ("mod", .integer(0)), ("usn", .integer(0)),
      ("maxTaken", .integer(60)), ("autoplay", .bool(true)), ("timer", .integer(0)),
      ("new", .object([])), ("rev", .object([])), ("lapse", .object([])),
    ]
  }
}
