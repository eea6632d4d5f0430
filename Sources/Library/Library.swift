import FoundationEssentials
import Lexicon
import Study
import WordStore

/// A user's open store with its settings and the time: where commands and screens start from.
package final class Library {
  package let store: WordStore
  package let clock: Clock
  package internal(set) var settings: Settings
  /// Silent until it is told where programs are.
  package var speaker = Speaker(searchPath: nil)
  var whitakersWords = WhitakersWords()

  /// Opens the store at `path`, making it if need be, and brings its bundled deck up to date.
  package init(
    path: String, clock: Clock = .system, bundledDeck: BundledDeck? = .core
  ) throws {
    let rules = MemoryRules(linker: .lexicon) { Self.scheduler(Settings(stored: $0), clock) }
    store = try WordStore(StoreFile(path: path), rules: rules)
    self.clock = clock
    settings = Settings(stored: try store.changedSettings())
    store.stampChanges(by: clock.now)
    if !store.isReadOnly { try store.unrecorded { try bundledDeck?.install(in: store) } }
  }

  package var now: Date { clock.now() }
  package var today: StudyDay { calendar.day(of: now) }

  package var calendar: StudyCalendar { scheduler.calendar }
  package var scheduler: Scheduler { Self.scheduler(settings, clock) }

  private static func scheduler(_ settings: Settings, _ clock: Clock) -> Scheduler {
    Scheduler(
      parameters: settings.parameters, retention: settings.retention,
      calendar: StudyCalendar(dayStarts: settings.dayStarts, utcOffset: clock.utcOffset))
  }
}
