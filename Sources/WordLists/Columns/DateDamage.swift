import Study

/// Notices the dates that a spreadsheet makes of a lesson `1-2` or of the meaning `1/2`.
enum DateDamage {
  static func warnings(in terms: [TermRecord]) -> [String] {
    let dated = terms.indices.filter { index in
      let terms = terms.span
      return isDate(terms[index].wording.meaning) || isDate(terms[index].wording.lesson?.name ?? "")
    }.map { terms[$0].wording }
    // Lessons that are all dates are the days on which their words were set.
    let isDiary = terms.allSatisfy { $0.wording.lesson.map { isDate($0.name) } ?? true }
    let lesson = isDiary ? nil : dated.compactMap(\.lesson?.name).first(where: isDate)
    let meaning = dated.map(\.meaning).first(where: isDate)
    return [("lesson", lesson), ("meaning", meaning)].compactMap { field, date in
      date.map {
        "A \(field) is a date (\($0)). If the spreadsheet made it of text such as 1-2, type that "
          + "again after an apostrophe, and import the file again."
      }
    }
  }

  /// `2027-01-02`, `1/2/27` and `02.01.2027`, or `2-Jan` and `02. Jan`.
  private static func isDate(_ text: String) -> Bool {
    guard (5...10).contains(text.utf8.count), text.utf8.first?.isDigit == true else { return false }
    let parts = text.split(whereSeparator: "-/. ".contains)
    guard parts.count == 3 else {
      return parts.count == 2 && StudyDay.monthNames.contains { $0.prefix(3) == parts[1] }
    }
    return parts.allSatisfy { Int($0) != nil }
      && (text.contains("/") || parts[0].count == 4 || parts[2].count == 4)
  }
}
