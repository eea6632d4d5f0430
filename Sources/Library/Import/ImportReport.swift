import Study

/// What importing one file did to one deck, or in a dry run would do.
package struct ImportReport: Equatable, Sendable {
  package struct Update: Equatable, Sendable, CustomStringConvertible {
    let old: Wording
    let new: Wording

    /// The word, and each of its fields that changes: `aqua: meaning “watr” → “water”`.
    package var description: String {
      let changes = zip(old.fields, new.fields).filter { $0.text != $1.text }.map {
        "\($0.name) “\($0.text)” → “\($1.text)”"
      }
      return "\(new.latin): \(changes.joined(separator: ", "))"
    }
  }

  package let deck: String
  package internal(set) var addedCount = 0
  /// The words among those added that are learnt in another deck, or marked as known.
  package internal(set) var knownCount = 0
  /// Kept in a dry run only, since a list may add a million.
  package internal(set) var added: [Wording] = []
  package internal(set) var updated: [Update] = []
  package internal(set) var unchangedCount = 0
  /// The terms of an earlier version of the list that this one lacks, apart from suspended ones.
  package internal(set) var gone: [Wording] = []
  /// The pruned terms that the list has again, and that are no longer suspended.
  var returnedCount = 0
  /// The answers that came with the terms and were not in the store yet.
  package internal(set) var answerCount = 0
  package internal(set) var warnings: [String] = []

  /// The counts in words, such as `12 added, 1 updated, 30 unchanged`.
  package var counts: String {
    let parts = [
      "\(addedCount) added" + (knownCount == 0 ? "" : " (you know \(knownCount) already)"),
      updated.isEmpty ? nil : "\(updated.count) updated",
      unchangedCount == 0 ? nil : "\(unchangedCount) unchanged",
      returnedCount == 0 ? nil : "\(returnedCount) no longer suspended",
      answerCount == 0 ? nil : answerCount.of("past answer"),
    ]
    return parts.compactMap { $0 }.joined(separator: ", ")
  }
}

extension ImportReport {
  /// The counts of several files together.
  package init(joining reports: [ImportReport], deck: String) {
    self.init(deck: deck)
    for report in reports {
      addedCount += report.addedCount
      knownCount += report.knownCount
      updated += report.updated
      unchangedCount += report.unchangedCount
      returnedCount += report.returnedCount
      answerCount += report.answerCount
    }
  }
}

extension Wording {
  /// The Latin and the meaning together.
  package var listing: String { "\(latin): \(meaning)" }

  fileprivate var fields: [(name: String, text: String)] {
    [
      ("Latin", latin), ("meaning", meaning), ("lesson", lesson?.name ?? ""),
      ("part of speech", partOfSpeech?.rawValue ?? ""), ("note", note ?? ""),
      ("tags", tags.joined(separator: ", ")),
    ]
  }
}
