import Latin
import Parallel
import Study

/// What importing a list does to a deck. It adds and updates, and never deletes.
package struct Merge {
  /// What becomes of one row. A term is named by its index in the deck's terms.
  package enum Fate: Equatable, Sendable {
    case new
    /// The row says again what an earlier one said.
    case repeated
    /// The user has deleted the term that an earlier version of the row gave.
    case deleted
    case unchanged(term: Int)
    /// The row differs from its term, but the user has edited that.
    case overruled(term: Int)
    indirect case updated(term: Int, to: Wording)

    package var term: Int? {
      switch self {
      case .new, .repeated, .deleted: nil
      case .unchanged(let term), .overruled(let term), .updated(let term, _): term
      }
    }
  }

  /// One for each row.
  package private(set) var fates: [Fate]
  /// The terms that an earlier version of this list had, and this one has not.
  package private(set) var gone: [Int] = []
  /// Whether the deck has terms from an earlier version of this list.
  package let isNewVersion: Bool

  /// Merges `rows` into `terms`. `isFromThisList` tells the terms that came from an earlier
  /// version of the same list; only those are matched loosely.
  package init(of rows: [TermRecord], into terms: [Term], isFromThisList: (Term) -> Bool) {
    let isOwn = terms.map(isFromThisList)
    isNewVersion = isOwn.contains(true)
    let distinct = Self.distinct(rows)
    fates = Array(repeating: .repeated, count: rows.count)
    var pairing = Pairing(rowCount: rows.count, rows: distinct, termCount: terms.count)
    if !terms.isEmpty { Self.pairExactly(rows, terms, isOwn: isOwn, in: &pairing) }
    if isNewVersion { Self.pairLoosely(rows, terms, isOwn: isOwn, in: &pairing) }
    gone = pairing.openTerms.filter { isOwn[$0] }

    let fields = terms.isEmpty ? Fields() : Fields(givenBy: rows)
    for row in distinct {
      guard let index = pairing.termOfRow[row] else {
        fates[row] = .new
        continue
      }
      let term = terms[index]
      let word = fields.revising(term.wording, by: rows[row].wording)
      if word == term.wording || !(isOwn[index] || rows[row].id == term.id) {
        fates[row] = .unchanged(term: index)
      } else {
        fates[row] =
          term.origin.isEdited ? .overruled(term: index) : .updated(term: index, to: word)
      }
    }
  }

  /// Keeps out the new rows that the user has deleted from the deck, known by their `rowID`.
  package mutating func keepOut(_ deleted: Set<String>, of rows: [TermRecord]) {
    for row in rows.indices where fates[row] == .new {
      if deleted.contains(Origin.Listing(of: rows[row].wording).rowID) { fates[row] = .deleted }
    }
  }

  /// The rows that repeat no earlier one. Rows with different ids never do.
  private static func distinct(_ rows: [TermRecord]) -> [Int] {
    @Sendable func key(_ row: Int) -> ByteKey {
      let rows = rows.span
      if let id = rows[row].details.first?.id { return ByteKey(id) }
      return ByteKey(rows[row].wording.latin, rows[row].wording.meaning)
    }
    // Numbers make a table a third the size of one that holds the texts, and much faster.
    let fingerprints = rows.indices.parallelMap { key($0).fingerprint }
    var rowOfFingerprint = [UInt64: Int](minimumCapacity: rows.count)
    return rows.indices.filter { row in
      let earlier = rowOfFingerprint.updateValue(row, forKey: fingerprints[row])
      return earlier.map { key($0) != key(row) } ?? true
    }
  }

  private static func pairExactly(
    _ rows: [TermRecord], _ terms: [Term], isOwn: [Bool], in pairing: inout Pairing
  ) {
    if rows.contains(where: { $0.details.first?.id != nil }) {
      pairing.pair(rowKey: { rows[$0].id.map { ByteKey($0) } }, termKey: { ByteKey(terms[$0].id) })
    }
    let text = { (row: Int) in ByteKey(rows[row].wording.latin, rows[row].wording.meaning) }
    let listed = { (term: Int) in ByteKey(terms[term].listing.latin, terms[term].listing.meaning) }
    pairing.pair(rowKey: text, termKey: { isOwn[$0] ? listed($0) : nil })
    pairing.pair(rowKey: text, termKey: listed)
    pairing.pair(
      rowKey: text, termKey: { ByteKey(terms[$0].wording.latin, terms[$0].wording.meaning) })
    // Macrons and capitals do not make a new term, as long as the meaning is the same.
    let folded = { ByteKey(Spelling.folded($0 as String), Spelling.folded($1 as String)) }
    pairing.pairClearly(
      rowKey: { folded(rows[$0].wording.latin, rows[$0].wording.meaning) },
      termKey: { folded(terms[$0].listing.latin, terms[$0].listing.meaning) },
      fits: { _, _ in true })
  }

  /// From the surest sign that a row is a changed term to the weakest.
  private static func pairLoosely(
    _ rows: [TermRecord], _ terms: [Term], isOwn: [Bool], in pairing: inout Pairing
  ) {
    typealias Text = Origin.Listing
    func pair(by key: (Text) -> String, if fits: (Text, Text) -> Bool) {
      let text = { (row: Int) in Text(of: rows[row].wording) }
      pairing.pairClearly(
        rowKey: { ByteKey(key(text($0))) },
        termKey: { isOwn[$0] ? ByteKey(key(terms[$0].listing)) : nil },
        fits: { fits(text($0), terms[$1].listing) })
    }
    pair(by: \.latin) { Likeness.sharesSense($0.meaning, $1.meaning) }
    pair(by: \.meaning) {
      Likeness.isSameEntry($0.latin, $1.latin)
        || Likeness.isSameWord($0, $1)
    }
    pair(by: \.latin) { _, _ in true }
    pair(
      by: { Entry($0.latin).lemmaKey },
      if: { Likeness.sharesSense($0.meaning, $1.meaning) && Likeness.isSameWord($0, $1) })
  }
}

/// The optional fields that a list has at all. One that it lacks is no news about a term.
private struct Fields {
  private var (lesson, partOfSpeech, note, tags) = (false, false, false, false)

  init() {}

  init(givenBy rows: [TermRecord]) {
    lesson = rows.contains { $0.wording.lesson != nil }
    partOfSpeech = rows.contains { $0.wording.partOfSpeech != nil }
    note = rows.contains { $0.wording.note != nil }
    tags = rows.contains { !$0.wording.tags.isEmpty }
  }

  func revising(_ old: Wording, by new: Wording) -> Wording {
    Wording(
      latin: new.latin, meaning: new.meaning, lesson: lesson ? new.lesson : old.lesson,
      partOfSpeech: partOfSpeech ? new.partOfSpeech : old.partOfSpeech,
      note: note ? new.note : old.note, tags: tags ? new.tags : old.tags)
  }
}
