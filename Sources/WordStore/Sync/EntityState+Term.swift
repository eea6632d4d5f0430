import Latin
import SQLite
import Study

/// The fields of `Entity.term`, in its order. Those up to the position are a list's to give.
private enum TermField: Int {
  case text, note, tags, origin, lesson, position, suspension, questions, place
}

extension Entity.State {
  /// How the ids of the bundled terms begin, which are the same on every machine.
  private static let bundledPrefix = "core-"
  /// `isBundled`, as a condition on `term`.
  static let hasBundledID = "term.uid GLOB '\(bundledPrefix)*'"

  private subscript(field: TermField) -> [Value] { registers[field.rawValue].values }

  var isBundled: Bool { id.hasPrefix(Self.bundledPrefix) }
  var listedLatin: Value { isEdited ? self[.origin][1] : self[.text][0] }
  var listedMeaning: Value { isEdited ? self[.origin][2] : self[.text][1] }
  var isEdited: Bool { self[.origin][1] != .null }
  var lessonName: String { self[.lesson][0].string ?? "" }
  var position: Int { self[.position][0].int ?? 0 }
  var deckID: String { self[.place][0].string ?? "" }
  var isDeleted: Bool { self[.place][1] != .null }
  var wentWithDeck: Bool { self[.place][1] == .integer(1) }

  var record: TermRecord {
    let wording = Wording(
      latin: self[.text][0].string ?? "", meaning: self[.text][1].string ?? "",
      lesson: lessonName.isEmpty ? nil : Lesson(lessonName),
      partOfSpeech: self[.text][2].string.flatMap(PartOfSpeech.init(rawValue:)),
      note: self[.note][0].string,
      tags: self[.tags][0].string?.split(separator: "\n").map(String.init) ?? [])
    let listing = Origin.Listing(
      latin: listedLatin.string ?? "", meaning: listedMeaning.string ?? "")
    let suspension = self[.suspension][0].int.flatMap(Suspension.init) ?? .active
    var record = TermRecord(
      id: id, wording: wording, isSuspended: suspension != .active,
      origin: Origin(
        file: self[.origin][0].string, beforeEdit: isEdited ? listing : nil,
        isPruned: suspension == .pruned))
    record.suspendedQuestions = Set(
      self[.questions][0].string?.split(separator: ",").compactMap {
        Question(rawValue: String($0))
      } ?? [])
    return record
  }

  /// What the user never changed in a bundled term stays as this machine's program has it.
  func merged(with theirs: Entity.State) -> Entity.State {
    var merged = self
    for (field, register) in theirs.registers.enumerated() where register > registers[field] {
      let isAsBundled = register.stamp == 0 && isBundled && field <= TermField.position.rawValue
      if !isAsBundled { merged.registers[field] = register }
    }
    return merged
  }
}
