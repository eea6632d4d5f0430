import Study
import WordLists
import WordStore

/// One import of any number of files. It goes deck by deck, so that each deck is read once.
struct ListImport {
  /// The rows that one file has for one deck.
  private struct Part {
    let file: Int
    /// Its place among the parts of its file.
    let place: Int
    let name: String
    let rows: [TermRecord]
  }

  let library: Library
  let files: [ListFile]
  let options: ImportOptions

  /// Advice looks through the whole store, and whoever imports a folder of files needs none.
  private static let mostAdvised = 10

  /// Gives for each file a report on every deck that it touched. `advance` gets counts of rows.
  func run(advance: (Int) throws -> Void) throws -> [[ImportReport]] {
    let isAdvised = options.deck == nil && files.count <= Self.mostAdvised
    let advice = try files.map { isAdvised ? try library.adviceOnUpdating(by: $0) : [] }
    for file in files where options.deck == nil {
      guard let archive = file.list.archive else { continue }
      try library.nameBundledDeck(as: archive)
      try library.createDecks(of: archive)
      try library.releaseBundledTerms(movedIn: archive, among: file.list.terms)
    }
    var placed = files.map { _ in [(place: Int, report: ImportReport)]() }
    for (deck, parts) in try partsByDeck() {
      try library.makeCurrent(deck)
      for (part, report) in zip(parts, try merge(parts, into: deck, advance: advance)) {
        placed[part.file].append((part.place, report))
      }
    }
    for file in files { try restoreArchive(of: file) }
    return zip(placed, advice).map { placed, advice in
      var reports = placed.sorted { $0.place < $1.place }.map(\.report)
      if !reports.isEmpty { reports[0].warnings += advice }
      return reports
    }
  }

  /// Makes the decks that are missing.
  private func partsByDeck() throws -> [(deck: Deck, parts: [Part])] {
    let decks = try library.store.decks()
    let known = Dictionary(decks.map { (Library.comparable($0.name), $0) }) { first, _ in first }
    var result: [(deck: Deck, parts: [Part])] = []
    var places: [String: Int] = [:]
    for part in files.indices.flatMap(parts(ofFile:)) {
      let name = try TypedText.required(part.name, as: "deck's name")
      let key = Library.comparable(name)
      if places[key] == nil {
        places[key] = result.count
        let deck = try library.store.deck(named: name) ?? known[key]
        result.append((try deck ?? library.store.createDeck(named: name), []))
      }
      if let place = places[key] { result[place].parts.append(part) }
    }
    return result
  }

  private func parts(ofFile index: Int) -> [Part] {
    let file = files[index]
    guard options.deck == nil, file.namesDecks else {
      let name = options.deck ?? file.deckName
      return [Part(file: index, place: 0, name: name, rows: file.list.terms)]
    }
    return Dictionary(grouping: file.list.terms) { $0.deck ?? file.deckName }
      .sorted { $0.key < $1.key }.enumerated()
      .map { Part(file: index, place: $0, name: $1.key, rows: $1.value) }
  }

  private func merge(
    _ parts: [Part], into deck: Deck, advance: (Int) throws -> Void
  ) throws -> [ImportReport] {
    let store = library.store
    let terms = try store.terms(in: deck.key)
    var index = DeckIndex()
    if parts.count > 1 { for term in terms { index.record(term) } }
    var sources = try library.sources(of: deck)
    let reports = try store.changeTerms(in: deck.key) { writer in
      try parts.map { part in
        let file = files[part.file]
        let concerned =
          parts.count > 1 ? index.terms(concerning: part.rows, from: file.name) : terms
        var merge = try DeckImport(
          of: part.rows, from: file, into: deck, among: concerned, in: store)
        let report = try merge.run(options, writer, advance: advance)
        for key in merge.changed where parts.count > 1 {
          if let term = try store.term(key) { index.record(term) }
        }
        let isPart = options.deck == nil && file.namesDecks
        sources.remember(
          file, as: merge.listName, part: isPart ? part.name : nil, prunes: options.prunes)
        return report
      }
    }
    try library.setSources(sources, of: deck)
    return reports
  }

  private func restoreArchive(of file: ListFile) throws {
    do {
      if let archive = file.list.archive { try library.restore(archive, intoDeck: options.deck) }
    } catch let error as Settings.InvalidValue {
      let detail = "the setting \(error.key.rawValue) cannot be “\(error.value.excerpt)”"
      throw ListError(.damaged(kind: "JSON file", detail: detail), file: file.title)
    }
  }
}
