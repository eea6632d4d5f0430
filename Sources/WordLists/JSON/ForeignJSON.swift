/// Reads the JSON of other programs, in which words may stand at any depth.
///
/// The values of each depth make a table, and the table with the most words in it is the list.
struct ForeignJSON {
  let options: ListReader.Options
  let judge: Judge

  /// A value, with the key that it stands under and the name of what holds it.
  private struct Node {
    let value: JSONOutline.Value
    var key: String?
    var group: String?
  }

  /// Deep enough for a course of books of lessons of words.
  private static let greatestDepth = 8

  /// A longer array is a list of its own, and not the meanings or tags of one word.
  private static let mostInField = 30

  func read(_ bytes: [UInt8]) throws(ListError) -> WordList {
    // Some programs write a record to a line, with no array around them.
    var nodes = try JSONOutline.pieces(of: bytes[...], partedBy: .lineFeed).map { Node(value: $0) }
    var best = (weight: 0.0, list: WordList())
    for _ in 0..<Self.greatestDepth where !nodes.isEmpty {
      if var list = try list(of: nodes) {
        // A table of keys and values has more rows than the true one, but few of them are words.
        let share = max(judge.shareOfWords(in: list), .ulpOfOne)
        let weight = Double(list.terms.count) * share * share * (list.doubt == nil ? 1 : share / 2)
        list.reading.insert("JSON from another program.", at: 0)
        if weight > best.weight { best = (weight, list) }
      }
      nodes = try children(of: nodes)
    }
    return best.list
  }

  private func children(of nodes: [Node]) throws(ListError) -> [Node] {
    var children: [Node] = []
    for node in nodes {
      if let members = try JSONOutline.members(of: node.value) {
        let name = try members.first { Self.namesGroup($0.key) && !Self.isContainer($0.value) }
          .map { member throws(ListError) in try JSONOutline.text(of: member.value) }
        children += members.map {
          Node(value: $0.value, key: $0.key, group: name ?? Self.name(of: node))
        }
      } else if let elements = try JSONOutline.elements(of: node.value) {
        children += elements.map { Node(value: $0, group: Self.name(of: node)) }
      }
      guard children.count <= Limits.cells / 2 else { throw ListError(.tooManyCells) }
    }
    return children
  }

  /// Nil where the nodes make no table within the limits, as those above or below the words may not.
  private func list(of nodes: [Node]) throws(ListError) -> WordList? {
    let hasGroups = Set(nodes.compactMap(\.group)).count > 1
    let records = nodes.filter { Self.isContainer($0.value) }
    var titles: [String: Int] = [:]
    var rows: [Table.Row] = []
    var group: String?
    for node in records.count * 2 > nodes.count ? records : nodes {
      if hasGroups, node.group != group, let name = node.group {
        rows.append(Table.Row(line: rows.count + 1, cells: ["## " + name]))
      }
      group = node.group
      var row = Table.Row(line: rows.count + 1, cells: [])
      for (title, text) in (node.key.map { [("#0", $0)] } ?? []) + (try Self.fields(of: node)) {
        guard titles.count < Limits.columns else { return nil }
        titles[title] = titles[title] ?? titles.count
        row.put(text, inColumn: titles[title] ?? 0)
      }
      rows.append(row)
    }
    let header = titles.sorted { $0.value < $1.value }.map { $0.key.first == "#" ? "" : $0.key }
    var table = Table()
    guard (try? table.append([Table.Row(line: 0, cells: header)] + rows)) != nil else { return nil }
    if let text = Lines.text(ofSingleColumn: table) {
      return try? TextReader(options: options, judge: judge).read(text, kind: "Lines of text")
    }
    let source = TableReader.Source(
      isHeaderFirst: header.joined().isEmpty ? nil : true, glosses: options.glosses)
    return TableReader.read(table, from: source, columns: options.columns, judge: judge)
  }

  /// A record's texts by title. A title that begins with `#` only marks a place.
  private static func fields(of node: Node) throws(ListError) -> [(String, String)] {
    let elements = try JSONOutline.elements(of: node.value)
    // An array of records is a list, whose words lie deeper.
    if elements?.allSatisfy(isContainer) == true { return [] }
    // Under a word as its key, an array holds its meanings.
    let placed = (node.key.map { ColumnName($0) != nil } == false ? nil : elements) ?? [node.value]
    var fields: [(String, String)] = []
    for (key, value) in try JSONOutline.members(of: node.value)
      ?? placed.enumerated().map({ ("#\($0 + 1)", $1) })
    {
      // Anki and its kin keep the sides of a card in one array.
      if key == "fields", let sides = try JSONOutline.elements(of: value) {
        for (index, side) in sides.enumerated() where !isContainer(side) {
          fields.append(("#side \(index)", try JSONOutline.text(of: side)))
        }
        continue
      }
      for (inner, part) in try JSONOutline.members(of: value) ?? [("", value)] {
        let texts = try (JSONOutline.elements(of: part) ?? [part]).filter { !isContainer($0) }
          .map { value throws(ListError) in try JSONOutline.text(of: value) }
        guard texts.count <= mostInField else { continue }
        fields.append((inner.isEmpty ? key : "\(key) \(inner)", texts.joined(separator: ", ")))
      }
    }
    return fields
  }

  /// A key such as `words` or `cards` says what an array is, and not which.
  private static func name(of node: Node) -> String? {
    node.key.flatMap { $0.first?.isLowercase == true && !Heading.namesLesson($0) ? nil : $0 }
      ?? node.group
  }

  private static func namesGroup(_ key: String) -> Bool {
    ["name", "title"].contains(key.lowercased()) || ColumnName(key) == .lesson
  }

  private static func isContainer(_ value: JSONOutline.Value) -> Bool {
    value.first.map("[{".utf8.contains) ?? false
  }
}
