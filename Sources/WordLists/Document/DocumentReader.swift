/// Reads the terms of a document: those of its tables, and of its lines if they are a list too.
struct DocumentReader {
  let options: ListReader.Options
  let judge: Judge

  func read(_ document: Document) throws(ListError) -> WordList {
    let lines = Self.lines(of: document)
    var parts = try Self.tables(of: document, lines: lines).map {
      TableReader.read(
        $0, from: .init(glosses: options.glosses), columns: options.columns, judge: judge)
    }
    for index in parts.indices { parts[index].reading.insert("A document's tables.", at: 0) }
    let text = Array(lines.joined(separator: "\n").utf8)
    if parts.isEmpty || text.contains(where: { $0 > .space }) {
      // Beside a table of words, the lines are prose and no bare list.
      var options = options
      options.glosses = options.glosses && !parts.contains(where: judge.isWordList)
      parts.append(
        try TextReader(options: options, judge: judge).read(text, kind: "A document's lines"))
    }
    let lists = parts.filter(judge.isWordList)
    guard !lists.isEmpty else { return parts.first { !$0.terms.isEmpty } ?? parts[0] }
    var list = WordList(joining: lists)
    if let stray = parts.first(where: { !$0.terms.isEmpty && !judge.isWordList($0) })?.terms[0] {
      list.warnings.append(
        "Text or tables that hold no word list were left out, such as "
          + "“\(stray.wording.latin.excerpt)”.")
    }
    return list
  }

  /// A line for each item, with headings as Markdown has them. A table leaves its lines empty.
  private static func lines(of document: Document) -> [String] {
    let titleCount = document.items.count {
      if case .heading(_, level: 1) = $0 { true } else { false }
    }
    let captions = captions(in: document)
    return document.items.enumerated().map { index, item in
      switch item {
      case .line(let text):
        (captions.contains(index) ? "## " : "") + text.replacing("\u{A0}", with: " ")
      case .heading(let text, let level): (level == 1 && titleCount == 1 ? "# " : "## ") + text
      case .row: ""
      }
    }
  }

  /// The places of headings that were typed as plain lines: a few words above a table. One alone
  /// is more likely a title, and so are several that say the same.
  private static func captions(in document: Document) -> Set<Int> {
    var captions: [Int: String] = [:]
    var last: (index: Int, text: String)?
    for (index, item) in document.items.enumerated() {
      switch item {
      case .line(let text): if !CellText.isBlank(text) { last = (index, text) }
      case .heading: last = nil
      case .row:
        if let last, Heading.mayBeTopic(last.text), last.text.last?.isLetter == true {
          captions[last.index] = last.text
        }
        last = nil
      }
    }
    return Set(captions.values).count > 1 ? Set(captions.keys) : []
  }

  /// Tables of one width are read as one, since each may be too short to judge. All get the
  /// headings that stand between them.
  private static func tables(of document: Document, lines: [String]) throws(ListError) -> [Table] {
    var widths: [Int: Int] = [:]
    for case .row(let cells, let table) in document.items {
      widths[table] = max(widths[table] ?? 0, cells.count)
    }
    var tables: [Table] = []
    var places: [Int?: (table: Int, headingsSeen: Int)] = [:]
    var headings: [Table.Row] = []
    for (index, item) in document.items.enumerated() {
      guard case .row(let cells, let number) = item else {
        if !widths.isEmpty, ![nil, .rule, .comment].contains(Heading([lines[index]])) {
          headings.append(Table.Row(line: index + 1, cells: [lines[index]]))
        }
        continue
      }
      let (table, seen) = places[widths[number]] ?? (tables.count, 0)
      if table == tables.count { tables.append(Table()) }
      try tables[table].append(headings[seen...])
      try tables[table].append(cells.map { CellText.isBlank($0) ? "" : $0 }, line: index + 1)
      places[widths[number]] = (table, headings.count)
    }
    return tables
  }
}
