import FoundationEssentials
import Glibc
import Latin

/// William Whitaker's Words, a dictionary program that explains the words outside the decks.
package struct WhitakersWords: Sendable {
  /// Why the dictionary gave no answer. Everything else works without it.
  package enum Problem: Error, Equatable, CustomStringConvertible {
    case notInstalled
    case failed(String)

    package var description: String {
      switch self {
      case .notInstalled:
        "Install the package whitakers-words to have words outside your decks explained too."
      case .failed(let reason):
        "Whitaker's Words \(reason), so only your decks were searched."
      }
    }
  }

  /// The folders in which to look for the program, with colons between them.
  private let searchPath: String

  package init(searchPath: String = getenv("PATH").map { String(cString: $0) } ?? "") {
    self.searchPath = searchPath
  }

  /// Runs the program once for all the words, and gives the readings of each, the likeliest first.
  func matches(for words: [String]) throws(Problem) -> [String: [Match]] {
    // The program takes some punctuation as commands, and stumbles over very long words.
    let questions = words.map { (word: $0, plain: Self.plain($0)) }.filter {
      (1...24).contains($0.plain.count) && $0.plain.allSatisfy { $0.isASCII && $0.isLetter }
        && !$0.plain.hasPrefix(Self.divider)
    }
    guard !questions.isEmpty else { return [:] }
    let output = try run(input: questions.map { "\($0.plain)\n\(Self.divider)\n" }.joined())
    let answers = output.split(whereSeparator: \.isNewline).split(omittingEmptySubsequences: false)
    {
      $0.hasPrefix(Self.divider)
    }
    guard answers.count == questions.count + 1 else { throw .failed("gave an unreadable answer") }
    let matches = zip(questions, answers).map {
      ($0.word, WhitakersAnswer(to: $0.plain, $1).matches)
    }
    return Dictionary(matches) { first, _ in first }
  }

  /// A word that the program does not know and so repeats, which shows where each answer ends.
  private static let divider = "zz"

  private static func plain(_ word: String) -> String {
    Spelling.withoutDiacritics(word).replacing("æ", with: "ae").replacing("œ", with: "oe")
  }

  private func run(input: String) throws(Problem) -> String {
    let paths: [String] = searchPath.split(separator: ":").map { "\($0)/whitakers-words" }
    let program = paths.first {
      $0.hasPrefix("/") && FileManager.default.isExecutableFile(atPath: $0)
    }
    guard let program else { throw .notInstalled }
    var template = Array(
      (FileManager.default.temporaryDirectory.path + "/tabella-XXXXXX").utf8CString)
    guard let folder = mkdtemp(&template).map({ String(cString: $0) }) else {
      throw .failed("could not be given a temporary folder")
    }
    defer { try? FileManager.default.removeItem(atPath: folder) }
    do {
      try Data(input.utf8).write(to: URL(filePath: folder + "/in"))
    } catch {
      throw .failed("could not be given a temporary file")
    }
    let patience = Duration.seconds(10) + .milliseconds(input.utf8.count / 4)
    guard Subprocess.run([program, folder + "/in", folder + "/out"], within: patience),
      let output = FileManager.default.contents(atPath: folder + "/out")
    else { throw .failed("did not run to its end") }
    return String(decoding: output, as: UTF8.self)
  }
}
