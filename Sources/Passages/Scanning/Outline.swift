/// All in a text that is not its words: titles, page furniture, and the numbers of sections and
/// lines.
struct Outline {
  /// A stretch of the text that is not to be read as words.
  struct Mark {
    enum Kind {
      /// The start of a line of the text proper.
      case line(Int)
      case section(Int, label: String)
      case heading(String)
      case furniture
    }

    let kind: Kind
    let range: Range<String.Index>
  }

  /// In the order of the text.
  private(set) var marks: [Mark] = []
  private(set) var lines = 1...1
  let isVerse: Bool

  /// A hexameter has at most about so many letters and spaces; prose is wrapped at 70 or more.
  private static let longestVerse = 64
  /// A note or a line number may lengthen so few of them.
  private static let versesForOneOverlong = 10
  private static let fewestVerses = 4

  init(of text: String) {
    let all = SourceLine.all(in: text)
    let sections = SectionMarker.all(in: all)
    let body = all.filter { $0.role == .body }
    let overlong = body.count {
      $0.text.utf8.count > Self.longestVerse && $0.length > Self.longestVerse
    }
    isVerse =
      body.count >= Self.fewestVerses
      && overlong * Self.versesForOneOverlong < body.count
    let ends = Dictionary(sections.map { ($0.range.lowerBound, $0.range.upperBound) }) { first, _ in
      first
    }
    numberLines(body, sections: sections)
    marks += sections.map { Mark(kind: .section($0.number, label: $0.label), range: $0.range) }
    for line in all where line.role != .body {
      let rest = line.text[(ends[line.text.startIndex] ?? line.text.startIndex)...].drop(
        while: \.isWhitespace)
      guard !rest.isEmpty else { continue }
      let heading = rest.split(whereSeparator: \.isWhitespace).joined(separator: " ")
      marks.append(
        Mark(
          kind: line.role == .heading ? .heading(heading) : .furniture,
          range: rest.startIndex..<rest.endIndex))
    }
    marks.sort { $0.range.lowerBound < $1.range.lowerBound }
  }

  /// Lines are counted from 1, and in verse from the nearest number that is printed. Where those
  /// numbers start again, as in a book of poems, so does the count with each section.
  private mutating func numberLines(_ body: [SourceLine], sections: [SectionMarker]) {
    let starts = Set(sections.map(\.range.lowerBound))
    let printed = body.map { line in
      isVerse ? line.printedNumbers.first { !starts.contains($0.range.lowerBound) } : nil
    }
    let numbers = printed.compactMap { $0?.value }
    var breaks = (numbers == numbers.sorted() ? [] : sections.map(\.range.lowerBound))[...]
    var poems: [[Int]] = [[]]
    for (index, line) in body.enumerated() {
      let rest = breaks.drop { $0 <= line.text.startIndex }
      if rest.count < breaks.count { poems.append([]) }
      breaks = rest
      poems[poems.count - 1].append(index)
    }
    var (least, greatest) = (Int.max, 1)
    for poem in poems {
      guard let first = poem.first else { continue }
      var number =
        poem.lazy.compactMap { index in printed[index].map { $0.value - (index - first) } }.first
        ?? 1
      for index in poem {
        number = max(1, printed[index]?.value ?? number)
        let start = body[index].text.startIndex
        marks.append(Mark(kind: .line(number), range: start..<start))
        if let range = printed[index]?.range { marks.append(Mark(kind: .furniture, range: range)) }
        (least, greatest) = (min(least, number), max(greatest, number))
        number += 1
      }
    }
    lines = min(least, greatest)...greatest
  }
}
