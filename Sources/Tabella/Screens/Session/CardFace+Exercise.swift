import ControllerKit
import Latin
import Study
import Tutor

extension CardFace {
  /// A question on the front, with any remarks on an earlier try, and its answer on the back.
  init(_ exercise: Exercise, remarks: [String] = []) {
    let answer = exercise.table?.grid(marks: []) ?? [StyledText(exercise.answer, style: .strong)]
    self.init(exercise, answer: answer, remarks: [])
    front += Self.paragraphs(of: remarks)
    shortFront = Self.shortFront(of: exercise, above: remarks.map { StyledText($0) })
  }

  /// A table to fill in, as far as it has been typed.
  init(_ exercise: Exercise, table: BlankTable, typed: [String]) {
    self.init(exercise, answer: [], remarks: [])
    let grid = table.grid(typed: typed)
    front += [""] + grid
    shortFront = Self.shortFront(of: exercise, above: grid)
    back = []
  }

  /// A question on the front, and on the back its answer as given here, with remarks on it.
  init(_ exercise: Exercise, answer: [StyledText], remarks: [String]) {
    let isInCorner = exercise.isRequestInCorner
    var front = [StyledText(exercise.prompt, style: .headword)] + exercise.hintLines
    if !isInCorner { front.append(StyledText("\(exercise.request)?", style: .note)) }
    let source = exercise.source.map { [StyledText($0, style: .secondary)] } ?? []
    let grammar = exercise.entry.grammar
    self.init(
      front: front, shortFront: Self.shortFront(of: exercise, above: []),
      back: [answer.joined(separator: "\n")] + source + Self.paragraphs(of: remarks)
        + Self.note(of: exercise.term),
      // The declension or conjugation would give away the parts, and help with the Latin.
      caption: exercise.question == .meaning ? grammar : Array(grammar.prefix(1)),
      status: isInCorner ? "\(exercise.request)?" : "")
  }

  /// All of a word at once, before it is first asked.
  static func teaching(_ linked: LinkedTerm) -> CardFace {
    let face = studying(linked, showsForms: true)
    return CardFace(
      front: face.front + [""] + face.back, back: [], caption: face.caption, status: "new word")
  }

  /// The question in few rows, then `lines`, and last the hint, which can best be spared.
  private static func shortFront(of exercise: Exercise, above lines: [StyledText]) -> [StyledText] {
    let namesForm = [.forms, .table].contains(exercise.question)
    let request = namesForm ? exercise.request.abbreviatingParses : exercise.request
    var question = [StyledText(exercise.prompt, style: .headword)]
    if !exercise.isRequestInCorner { question.append(StyledText("\(request)?", style: .note)) }
    if exercise.table != nil { question = [question.joined(separator: "  ")] }
    return question + lines + exercise.hintLines
  }

  private static func paragraphs(of remarks: [String]) -> [StyledText] {
    remarks.isEmpty ? [] : [""] + remarks.map { StyledText($0) }
  }
}

extension Exercise {
  fileprivate var isRequestInCorner: Bool { [.meaning, .latin, .translate].contains(question) }

  /// The hint of a Latin prompt is the rest of its entry, or else what the caption already says.
  fileprivate var hintLines: [StyledText] {
    guard let hint, hint != entry.partOfSpeech?.rawValue else { return [] }
    return [StyledText(hint)]
  }

  /// What the empty field for a typed answer says; of a table, for the line with this number.
  func placeholder(line: Int = 0) -> String {
    if let table { return table.lines[line].request }
    return switch question {
    case .forms where isAnsweredInLatin: "the form (a_ types ā)"
    case .forms: "such as gen sg, or 3 pl perf"
    case .sentence: "the missing word (a_ types ā)"
    default: isAnsweredInLatin ? "\(request) (a_ types ā)" : request
    }
  }
}
