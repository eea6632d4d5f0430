import Latin

/// The tables of `LexiconTables`, each a set of lines whose first column is the key.
///
///     words      id, rank, part of speech, entry, meaning, grammar
///     examples   id, Latin, English, derivatives
///     headwords  the folded first word of an entry that names the word, id
///     stems      a folded beginning of some forms, id, stem, length of the folded stem, table, tags, rare
///     endings    table and folded ending, ending, tags, rare
struct Index {
  /// A table of endings. Most are shared, and then equal at a glance.
  private struct Table: Hashable {
    let endings: Endings

    func hash(into hasher: inout Hasher) {
      hasher.combine(endings.all.count)
      hasher.combine(endings.all.first)
      hasher.combine(endings.all.last)
    }
  }

  /// A shorter stem, as that of *sum*, would be met by every search, so it is keyed with the first
  /// letters of its endings.
  private static let shortestKey = 2
  /// So many letters leave few rows to a key, without making a key for every form.
  private static let lengthenedKey = 4

  private var words: [String: String] = [:]
  private var examples: [String] = []
  private var headwords: Set<String> = []
  private var stems: Set<String> = []
  private var endings: [String] = []
  private var tables: [Table: Int] = [:]

  mutating func add(word row: DataRow) throws {
    let id = row[0]
    guard Int(row[1]) != nil, let partOfSpeech = PartOfSpeech(rawValue: row[2]), !row[4].isEmpty
    else { throw row.fault("expected an id, a rank, a part of speech, an entry and a meaning") }
    guard words.updateValue(Self.line((0...5).map { row[$0] }), forKey: id) == nil else {
      throw row.fault("the id “\(id)” is taken")
    }
    let entry: Entry
    do {
      entry = Entry(row[3], partOfSpeech: partOfSpeech, usage: try Usage(row[5]))
    } catch {
      throw row.fault("“\(error.text)” is not a note on grammar")
    }
    for key in ([entry] + entry.otherSpellings).flatMap(\.firstKeys) {
      headwords.insert(Self.line([key, id]))
    }
    for branch in entry.paradigm.branches { add(branch, of: id) }
  }

  mutating func add(example row: DataRow) throws {
    guard words[row[0]] != nil else { throw row.fault("no word has the id “\(row[0])”") }
    examples.append(Self.line((0...3).map { row[$0] }))
  }

  var swiftSource: String {
    let tables = [
      ("words", Array(words.values)), ("examples", examples), ("headwords", Array(headwords)),
      ("stems", Array(stems)), ("endings", endings),
    ].map { name, lines in (name: name, text: Self.sorted(lines)) }
    var version = Fingerprint()
    version.add(tables[0].text.utf8.span)
    let members = tables.map {
      "package static let \($0): StaticString = #\"\"\"\n\($1)\n\n\"\"\"#\n"
    }
    return
      "extension LexiconTables {\npackage static let version = \"\(version)\"\n\(members.joined())}\n"
  }

  private mutating func add(_ branch: Paradigm.Branch, of id: String) {
    let table = Table(endings: branch.endings)
    let number = tables[table] ?? add(table)
    let stem = Spelling.folded(branch.stem)
    let keys =
      stem.count >= Self.shortestKey
      ? [stem]
      : Set(branch.endings.all.map { String((stem + $0.key).prefix(Self.lengthenedKey)) })
    for key in keys {
      let columns = [
        key, id, branch.stem, "\(stem.utf8.count)", "\(number)", "\(branch.tags.bits)",
      ]
      stems.insert(Self.line(columns + [branch.isRare ? "1" : "0"]))
    }
  }

  private mutating func add(_ table: Table) -> Int {
    let number = tables.count
    tables[table] = number
    // Capta est is found by its two words.
    let isCompound = { (ending: Endings.Ending) in
      ending.text.contains(" ")
        && !ending.tags.isDisjoint(with: [.perfect, .pluperfect, .futurePerfect])
    }
    endings += table.endings.all.filter { !isCompound($0) }.map {
      Self.line(["\(number) \($0.key)", $0.text, "\($0.tags.bits)", $0.isRare ? "1" : "0"])
    }
    return number
  }

  private static func line(_ columns: [String]) -> String { columns.joined(separator: "\t") }

  /// The keys are ASCII, so the order of strings is that of their bytes.
  private static func sorted(_ lines: [String]) -> String { lines.sorted().joined(separator: "\n") }
}
