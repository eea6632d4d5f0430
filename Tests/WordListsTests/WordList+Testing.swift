import Latin
import Lexicon
import Study
import TestSupport

@testable import WordLists

extension Wording {
  /// The words of the bundled deck.
  static let core: [Wording] = {
    let bytes = try? InputFile.bytes(at: Project.path("Data/core.csv"), named: "core.csv")
    let rows = ((try? Splitter.table(from: bytes ?? []))?.rows ?? []).dropFirst()
    return rows.compactMap { Lexicon.builtIn.word(WordID(rawValue: $0[1])) }.map {
      Wording(latin: $0.latin, meaning: $0.meaning, partOfSpeech: $0.partOfSpeech)
    }
  }()
}

extension WordList {
  init(text: String, options: ListReader.Options = .init()) throws {
    try self.init(bytes: Array(text.utf8), options: options)
  }

  init(bytes: [UInt8], options: ListReader.Options = .init()) throws {
    let calendar = StudyCalendar(dayStarts: 4, utcOffset: { _ in 0 })
    self = try ListReader(options: options, calendar: calendar)
      .read(bytes, named: "list.csv")
    if let doubt { throw ListError(.doubt(doubt), file: "list.csv") }
  }

  var words: [Wording] { terms.map(\.wording) }

  /// Each term as `Latin = meaning`.
  var pairs: [String] { words.map { "\($0.latin) = \($0.meaning)" } }

  var lessons: [String?] { words.map(\.lesson?.name) }
}
