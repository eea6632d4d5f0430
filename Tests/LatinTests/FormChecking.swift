import Latin
import Testing

/// Checks cells written as `gen pl = rēgum; abl sg = rēge`. A slash divides alternatives, all of
/// which must be there, and nothing after the `=` means that the form does not exist.
func expect(
  _ entry: Entry, has cells: String, sourceLocation: SourceLocation = #_sourceLocation
) throws {
  let forms = try entry.forms()
  for cell in cells.split(separator: "; ") {
    let halves = cell.split(separator: " =", omittingEmptySubsequences: false)
    let words = halves[0].split(separator: " ")
    let tags = Tags(words.compactMap { Latin.Tag(word: $0) })
    try #require(Array(tags).count == words.count, "\(cell)", sourceLocation: sourceLocation)
    let found = Set(forms.filter { $0.tags == tags }.map(\.text))
    let wanted = Set(halves[1].dropFirst().split(separator: "/").map(String.init))
    #expect(found == wanted, "\(entry.text): \(tags)", sourceLocation: sourceLocation)
  }
}

/// Checks a row written as `entry: cells`, or as `entry | part of speech | grammar: cells`.
func expectForms(_ row: Substring, sourceLocation: SourceLocation = #_sourceLocation) throws {
  let halves = row.split(separator: ": ")
  let fields = halves[0].split(separator: " | ").map(String.init)
  var entry = Entry(fields[0])
  if fields.count > 1 {
    let partOfSpeech = try #require(PartOfSpeech(rawValue: fields[1]))
    entry = Entry(fields[0], partOfSpeech: partOfSpeech, usage: try Usage(fields[2]))
  }
  try expect(entry, has: String(halves[1]), sourceLocation: sourceLocation)
}

func rows(_ table: String) -> [Substring] { table.split(separator: "\n") }
