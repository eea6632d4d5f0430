/// Why a file's reading cannot be taken on trust. Each is worded with the option that settles it.
package enum Doubt: Equatable, Sendable, CustomStringConvertible {
  case noWords
  /// More rows are skipped than give words.
  case fewWords
  /// A bare list of Latin words, perhaps under headings.
  case onlyLatin
  case noLatin
  /// The best column for the meanings, counted from 1, holds Latin, numbers or labels.
  case noMeanings(column: Int)
  /// The header names a side, and there is nothing below the name.
  case emptyColumn(title: String, isLatin: Bool)
  /// The workbook was written by a program that works out no formulas.
  case uncalculated
  /// With the roles that seemed a little likelier.
  case unclearSides([ColumnRole])
  case unclearSeparator(Separator, or: Separator)
  /// Most terms hold code, or more than one word of the list. With the Latin and meaning of one.
  case garbled(latin: String, meaning: String)

  /// A clause that says what is wrong.
  package var cause: String {
    switch self {
    case .noWords: "no words were found"
    case .fewWords: "no words were found in most of its rows"
    case .onlyLatin: "it has Latin words, but no words for their meanings"
    case .noLatin: "no column looks like Latin"
    case .noMeanings(let column): "column \(column) does not look like meanings, nor does another"
    case .emptyColumn(let title, _): "no words were found, as its column “\(title)” is empty"
    case .uncalculated: "no words were found, as its formulas were saved without their results"
    case .unclearSides: "it is not clear which column is the Latin"
    case .unclearSeparator(let first, let second):
      "it is not clear whether \(first) or \(second) parts the Latin from the meaning"
    case .garbled(let latin, let meaning):
      "its words are mixed with code or run together, as in “\(latin.excerpt)” → “\(meaning.excerpt)”"
    }
  }

  /// Whether another way of reading the file could settle it, and not only a change to the file.
  package var isMatterOfReading: Bool {
    switch self {
    case .onlyLatin, .emptyColumn, .uncalculated: false
    default: true
    }
  }

  var isLackOfMeanings: Bool {
    switch self {
    case .onlyLatin, .noMeanings, .emptyColumn(_, isLatin: false): true
    default: false
    }
  }

  var remedy: String {
    switch self {
    case .noWords, .fewWords:
      "Each row needs Latin and a meaning; name what separates them with --separator, or the "
        + "columns with --columns. For Latin alone, --gloss looks up the meanings."
    case .onlyLatin:
      "Have the meanings looked up with --gloss. If the file has them, name what separates them "
        + "with --separator (`lines` for alternate lines), or the columns with --columns."
    case .noMeanings:
      "Have the meanings looked up with --gloss, or if the file has them, name the columns with "
        + "--columns."
    case .noLatin: "If one is, name the columns with --columns, such as --columns latin,meaning."
    case .emptyColumn(_, isLatin: true): "Fill it in, or name other columns with --columns."
    case .emptyColumn:
      "Have the meanings looked up with --gloss, or name other columns with --columns."
    case .uncalculated: "Open it in a spreadsheet program, and save it again."
    case .unclearSides(let roles):
      "Say --columns \(roles.written) or --columns \(roles.withSidesSwapped.written)."
    case .unclearSeparator(let first, let second):
      "Say --separator '\(first.name)' or --separator '\(second.name)'."
    case .garbled:
      "Save it as plain text with a line for each word, and a tab before the meaning. To import it "
        + "as it is, name the columns with --columns."
    }
  }

  package var description: String {
    "\(sentence) \(remedy)"
  }

  package var sentence: String { "\(cause.prefix(1).uppercased())\(cause.dropFirst())." }
}

extension WordList {
  /// The options, each of which would settle the doubt in its own way.
  package func choices(beyond options: ListReader.Options) -> [ListReader.Options] {
    func choice(_ change: (inout ListReader.Options) -> Void) -> ListReader.Options {
      var choice = options
      change(&choice)
      return choice
    }
    let roles = preview?.columns.map(\.role) ?? []
    switch doubt {
    case .unclearSeparator(let first, let second):
      return [choice { $0.separator = first }, choice { $0.separator = second }]
    case _ where terms.isEmpty || !roles.makesTerms:
      return []
    case .unclearSides, .noLatin:
      return [choice { $0.columns = roles }, choice { $0.columns = roles.withSidesSwapped }]
    default:
      return [choice { $0.columns = roles }]
    }
  }
}
