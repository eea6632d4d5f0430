import FoundationEssentials

/// A choice of lessons, by number and range (`1-3,7`, `20-`) or by name.
package enum LessonFilter: Equatable, Sendable, Codable {
  /// As the user wrote it. `7-9` takes in `VIII`, `9b` and `Chapter 7`.
  case written(String)
  /// Exactly the lessons of these names. The empty name stands for the terms in no lesson.
  case named([String])

  package init(_ lessons: [Lesson?]) {
    self = .named(lessons.map { $0?.name ?? "" })
  }

  package func includes(_ lesson: Lesson?) -> Bool {
    switch self {
    case .named(let names):
      return names.contains(lesson?.name ?? "")
    case .written(let text):
      guard let lesson else { return false }
      return lesson.name == text
        || text.split(separator: ",").contains { Self.item($0, includes: lesson) }
    }
  }

  private static func item(_ item: Substring, includes lesson: Lesson) -> Bool {
    var ends = item.split(omittingEmptySubsequences: false) { $0 == "-" || $0 == "–" }
      .map { Lesson(String($0)) }
    if ends.count == 2, ends[0].name.isEmpty != ends[1].name.isEmpty {
      ends = ends[0].name.isEmpty ? ["0", ends[1]] : [ends[0], "999999999"]
    }
    guard ends.count == 2, ends.allSatisfy({ $0.number != nil }) else {
      let only = Lesson(String(item))
      return reaches(lesson, from: only, to: only)
    }
    return reaches(lesson, from: ends[0], to: ends[1])
  }

  /// Plain numbers compare with a lesson's number, and fuller names with its whole name.
  private static func reaches(_ lesson: Lesson, from first: Lesson, to last: Lesson) -> Bool {
    if let low = Int(first.sortKey), let high = Int(last.sortKey) {
      return lesson.number.map { low <= $0 && $0 <= high } ?? false
    }
    let key = lesson.sortKey
    return first.sortKey <= key && (key <= last.sortKey || key.hasPrefix(last.sortKey + " "))
  }
}
