import Study
import WordStore

/// A deck from A to Z in sections by letter, read from the store a page at a time.
package final class Alphabet {
  package let sections: [(initial: Initial, count: Int)]

  private static let pageSize = 64
  /// Many screens of rows, in well under a megabyte.
  private static let mostPages = 64

  private struct Page: Hashable {
    let section: Int
    let number: Int
  }

  private let store: WordStore
  private let deck: Deck.Key
  private var pages: [Page: [Term]] = [:]

  /// The deck as it is now: make a new one after a change.
  package init(_ deck: Deck.Key, in library: Library) throws {
    store = library.store
    self.deck = deck
    sections = try store.initials(in: deck)
  }

  /// The term in a row, which is nil if another program has since shortened the section.
  package func term(section: Int, row: Int) throws -> Term? {
    let page = Page(section: section, number: row / Self.pageSize)
    if pages[page] == nil {
      if pages.count > Self.mostPages { pages.removeAll() }
      let start = page.number * Self.pageSize
      pages[page] = try store.terms(
        under: sections[section].initial, in: deck, rows: start..<start + Self.pageSize)
    }
    return pages[page]?.dropFirst(row % Self.pageSize).first
  }

  package func place(of term: Term) throws -> (section: Int, row: Int)? {
    let (initial, row) = try store.alphabeticalPlace(of: term)
    return sections.firstIndex { $0.initial == initial }.map { ($0, row) }
  }
}
