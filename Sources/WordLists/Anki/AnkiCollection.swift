/// What an Anki database holds, in Anki's own terms and whatever its schema.
struct AnkiCollection {
  struct NoteType {
    var name = ""
    var isCloze = false
    var fieldNames: [String] = []
    /// By the card's ordinal.
    var templates: [Template] = []
  }

  struct Template {
    let name: String
    let front: String
    let back: String
  }

  /// What a preset of deck options says about FSRS.
  struct Preset {
    let hasParameters: Bool
    let retention: Double?
  }

  struct Note {
    let id: Int
    let guid: String
    let type: Int
    /// Seconds since 1970.
    let modified: Int
    /// As HTML.
    let fields: [String]
    let tags: [String]
  }

  struct Card {
    /// Anki's `type` column.
    enum Stage: Int {
      case new, learning, review, relearning
    }

    /// Anki's `queue` column, without the values for buried cards.
    enum Queue: Int {
      case suspended = -1
      case new, learning, review, learningByDays
    }

    /// SM-2's ease, times 1000: the least that a card can have, and what it starts with.
    static let (leastFactor, firstFactor) = (1300, 2500)

    let id: Int
    let deck: Int
    let ordinal: Int
    /// Seconds since 1970.
    let modified: Int
    let stage: Stage
    let isSuspended: Bool
    /// Seconds since 1970 during a short learning step, and otherwise days since the creation.
    let due: Int
    let intervalDays: Int
    /// SM-2's ease, times 1000.
    let factor: Int
    let stepsLeft: Int
    /// JSON, with the memory state if FSRS is on.
    let data: String
  }

  struct Review {
    /// Anki's `type` column.
    enum Kind: Int {
      case learning, review, relearning, filtered, manual, rescheduled
    }

    let milliseconds: Int
    /// From 1 to 4, or 0 when nothing was rated.
    var button: Int
    /// Days if positive, and seconds if negative.
    let interval: Int
    let factor: Int
    let kind: Kind

    /// Whether it was practice that left the schedule alone, as a drill does.
    var isCramming: Bool { kind == .filtered && factor == 0 }
    var isReset: Bool { kind == .manual && factor == 0 }
    /// Whether it only moved or reset the card, as "Set due date" does.
    var isRescheduling: Bool { kind == .manual || kind == .rescheduled }
    var isStep: Bool { kind == .learning || kind == .relearning }
  }

  static let fieldSeparator: Unicode.Scalar = "\u{1F}"

  /// Seconds since 1970.
  var creation = 0
  /// How far behind UTC the clock then was, in minutes, where the collection says so.
  var creationOffset: Int?
  /// The scheduler of Anki 2.0, which had no button for Hard while a card was being learnt.
  var hasFirstScheduler = false
  var presets: [Preset] = []
  var noteTypes: [Int: NoteType] = [:]
  /// The names of each deck's ancestors and its own.
  var deckPaths: [Int: [String]] = [:]
  var notes: [Note] = []
  var cardsByNote: [Int: [Card]] = [:]
  /// Oldest first.
  var reviewsByCard: [Int: [Review]] = [:]
}
