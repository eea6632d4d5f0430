import Study
import Testing

struct LessonTests {
  let ordered: [Lesson] = [
    "Introduction", "1", "1a", "1b", "2", "V", "Chapter 7", "VIII", "IX", "9b", "10", "XL", "L",
    "Nouns", "Part B", "Part C", "Part D", "Part E", "Verbs",
  ]

  @Test func `lessons sort as a person would sort them`() {
    #expect(ordered.reversed().sorted { $0.sortKey < $1.sortKey } == ordered)
  }

  @Test(arguments: [
    ("7-9", ["Chapter 7", "VIII", "IX", "9b"]), ("1, 10", ["1", "1a", "1b", "10"]),
    ("1b-2", ["1b", "2"]), ("v-vii", ["V", "Chapter 7"]), ("9b", ["9b"]),
    ("nouns,verbs", ["Nouns", "Verbs"]), ("10-", ["10", "XL", "L"]), ("-1", ["1", "1a", "1b"]),
    ("-", []), ("3", []), ("", []),
  ])
  func `a written filter takes lessons by number or name`(text: String, names: [String]) {
    #expect(ordered.filter(LessonFilter.written(text).includes).map(\.name) == names)
  }

  @Test func `only a bare number is called a lesson`() {
    let lessons: [Lesson] = ["3", "IV", "Chapter 7", "Verbs"]
    #expect(lessons.map(\.title) == ["Lesson 3", "Lesson IV", "Chapter 7", "Verbs"])
  }
}
