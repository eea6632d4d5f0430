import Study

extension ClassReport {
  /// A part of the report in words, for a terminal or a page to set.
  package struct Section: Sendable {
    package enum Kind: Sendable { case text, latin, number }

    package let title: String
    /// The most needed first, since a narrow terminal leaves out the last ones.
    package let columns: [(heading: String, kind: Kind)]
    package let rows: [[String]]
    /// A sentence to stand under the rows.
    package let remark: String?
  }

  /// More than a lesson can go over. JSON has them all.
  private static let mostWords = 30

  /// Such as "24 of 27 pupils have studied."
  package var summary: String {
    let (studied, recent) = (pupils.count { $0.answers > 0 }, pupils.count { $0.recentAnswers > 0 })
    return "\(studied) of \(pupils.count.of("pupil")) \(studied == 1 ? "has" : "have") studied, "
      + "\(recent) in the last \(Self.recentDays) days."
  }

  package var sections: [Section] { [pupilSection, wordSection] }

  private var pupilSection: Section {
    Section(
      title: "Who has studied",
      columns: [
        ("Pupil", .text), ("Answers", .number), ("\(Self.recentDays) days", .number),
        ("Right", .number), ("Words", .number), ("Last studied", .text),
      ],
      rows: pupils.map { pupil in
        [
          pupil.name, "\(pupil.answers)", "\(pupil.recentAnswers)",
          pupil.answers == 0 ? "" : (Double(pupil.passes) / Double(pupil.answers)).percentage,
          "\(pupil.words)", pupil.lastStudied?.description ?? "never",
        ]
      },
      remark: repeatedAnswers == 0
        ? nil
        : "Found in more than one file: \(repeatedAnswers.of("answer")). A file was copied, or the "
          + "words were handed out with their history.")
  }

  private var wordSection: Section {
    let words = missedWords
    let rest = words.count - Self.mostWords
    return Section(
      title: "Most missed",
      columns: [
        ("Missed by", .number), ("Latin", .latin), ("Meaning", .text), ("Still wrong", .text),
      ],
      rows: words.prefix(Self.mostWords).map { word in
        [
          "\(word.missedBy) of \(word.askedOf)", word.wording.latin, word.wording.meaning,
          word.stillMissedBy.joined(separator: ", "),
        ]
      },
      remark: words.isEmpty ? "No word has been missed." : rest > 0 ? "And \(rest) more." : nil)
  }
}
