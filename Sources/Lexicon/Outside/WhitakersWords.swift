import Files
import FoundationEssentials
import Glibc
import Latin
import Parallel

/// William Whitaker's Words, a dictionary program.
package struct WhitakersWords: OutsideDictionary {
  package let name = "Whitaker's Words"

  /// The folders in which to look for the program, with colons between them.
  private let searchPath: String

  package init(searchPath: String = getenv("PATH").map { String(cString: $0) } ?? "") {
    self.searchPath = searchPath
  }

  /// No Latin word is longer, and the program stumbles over what is.
  private static let longestWord = 24
  /// The program takes as long to start as to answer about ten words.
  private static let leastForRun = 30
  /// Each run has three temporary files, and more runs than this would save little.
  private static let mostRuns = min(4, ProcessInfo.processInfo.activeProcessorCount)

  /// A word in plain letters, with the spellings that it stands for.
  private typealias Question = (key: String, value: [String])

  /// Runs the program once for all the words, or if they are many once on each core.
  package func definitions(of words: [String]) throws(DictionaryProblem) -> [String: [Definition]] {
    // The program takes some punctuation as commands.
    let questions = Dictionary(grouping: words, by: Self.plain).sorted { $0.key < $1.key }.filter {
      (1...Self.longestWord).contains($0.key.count)
        && $0.key.allSatisfy { $0.isASCII && $0.isLetter }
        && !$0.key.hasPrefix(Self.divider)
    }
    guard !questions.isEmpty else { return [:] }
    let runs = max(1, min(Self.mostRuns, questions.count / Self.leastForRun))
    let answers = (0..<runs).parallelMap { run in
      let share = stride(from: run, to: questions.count, by: runs).map { questions[$0] }
      return Result { () throws(DictionaryProblem) in try definitions(for: share) }
    }
    var found: [String: [Definition]] = [:]
    for answer in answers { found.merge(try answer.get()) { first, _ in first } }
    return found
  }

  private func definitions(for questions: [Question]) throws(DictionaryProblem) -> [(
    String, [Definition]
  )] {
    // A capital spares it a long search for what a name that it lacks could be a misspelling of.
    let lines = questions.map { plain, words in
      let isName = words.allSatisfy { $0.first?.isUppercase == true }
      return isName ? plain.prefix(1).uppercased() + plain.dropFirst() : plain
    }
    let output = try run(input: lines.map { "\($0)\n\(Self.divider)\n" }.joined())
    let answers = output.split(whereSeparator: \.isNewline).split(omittingEmptySubsequences: false)
    {
      $0.hasPrefix(Self.divider)
    }
    guard answers.count == questions.count + 1 else { throw failure("gave an unreadable answer") }
    return zip(questions, answers).flatMap { question, answer in
      let definitions = WhitakersAnswer(to: question.key, answer).definitions
      return question.value.map { ($0, definitions) }
    }
  }

  /// A word that the program does not know and so repeats, which shows where each answer ends.
  private static let divider = "zz"

  private static func plain(_ word: String) -> String {
    Spelling.withoutLigatures(Spelling.withoutDiacritics(word)).lowercased()
  }

  private func run(input: String) throws(DictionaryProblem) -> String {
    let program = Subprocess.program(named: "whitakers-words", in: searchPath)
    guard let program else { throw .notInstalled(package: "whitakers-words") }
    var template = Array(
      (FileManager.default.temporaryDirectory.path + "/tabella-XXXXXX").utf8CString)
    guard let folder = mkdtemp(&template).map({ String(cString: $0) }) else {
      throw failure("could not be given a temporary folder")
    }
    let (question, answer) = (folder + "/in", folder + "/out")
    return try TemporaryFiles.using([folder, question, answer]) { () throws(DictionaryProblem) in
      guard FileManager.default.createFile(atPath: question, contents: Data(input.utf8)) else {
        throw failure("could not be given a temporary file")
      }
      let patience = Duration.seconds(10) + .milliseconds(input.utf8.count / 4)
      guard Subprocess.run([program, question, answer], within: patience),
        let output = FileManager.default.contents(atPath: answer)
      else { throw failure("did not run to its end") }
      return String(decoding: output, as: UTF8.self)
    }
  }

  private func failure(_ reason: String) -> DictionaryProblem {
    .failed(name: name, reason: reason)
  }
}
