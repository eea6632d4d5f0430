import Library
import WordLists

/// Shows how a doubtful file could be read, and asks which way is right.
struct ImportQuestion {
  let console: any Console

  /// Enough to recognise a list by.
  private static let shownRows = 4
  private static let shownWidth = 72

  /// The file as the user says it is to be read. Without an answer, a doubt refuses it.
  func read(_ opened: OpenedFile, options: ListReader.Options) throws -> ListFile {
    var options = options
    while true {
      let file = try opened.preview(options)
      guard let doubt = file.list.doubt else { return file }
      let answer = console.isInteractive ? try ask(doubt, about: file, in: opened, options) : nil
      guard let answer else { throw ListError(.doubt(doubt), file: file.title) }
      options = answer
    }
  }

  private func ask(
    _ doubt: Doubt, about file: ListFile, in opened: OpenedFile, _ options: ListReader.Options
  ) throws -> ListReader.Options? {
    guard doubt.isMatterOfReading else { return nil }
    console.remark("\(file.title): \(doubt.cause).")
    let choices = file.list.choices(beyond: options)
    guard !choices.isEmpty else { return try askForSeparator(of: file, options) }
    for (index, choice) in choices.enumerated() {
      console.remark("\n\(index + 1). Latin → meaning")
      show(
        try opened.preview(choice).list.terms.map { "\($0.wording.latin) → \($0.wording.meaning)" })
    }
    let numbers = choices.indices.map { String($0 + 1) }
    let answer = try answer(to: "Type \(numbers.joined(separator: " or ")) to import it so")
    return numbers.firstIndex(of: answer.filter { $0 != " " }).map { choices[$0] }
  }

  private func askForSeparator(
    of file: ListFile, _ options: ListReader.Options
  ) throws -> ListReader.Options? {
    show(file.list.preview?.columns.first?.cells.filter { !$0.isEmpty } ?? [])
    var options = options
    options.separator = Separator(try answer(to: "Type what stands between Latin and meaning"))
    return options.separator == nil ? nil : options
  }

  private func show(_ rows: [String]) {
    for row in rows.prefix(Self.shownRows) {
      console.remark("   " + row.onOneLine.prefix(Self.shownWidth))
    }
  }

  private func answer(to question: String) throws -> String {
    console.writeError(Array("\n\(question), or just Enter to stop: ".utf8))
    return try console.readLine() ?? ""
  }
}
