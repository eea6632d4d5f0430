import Dispatch
import Files
import FoundationEssentials
import Latin
import Lexicon

/// eSpeak NG, given our own sounds: its Latin takes the *i* of *iam* for a vowel, among others.
package struct Speaker: Sendable {
  package enum Problem: Error, CustomStringConvertible {
    case notInstalled, failed

    package var description: String {
      switch self {
      case .notInstalled: "Install the package espeak-ng to hear words spoken."
      case .failed: "espeak-ng could not speak the words."
      }
    }
  }

  /// Slower than its usual 175, so that lengths can be heard.
  private static let wordsPerMinute = 130

  private let searchPath: String

  /// `searchPath` holds the folders in which to look for the program, with colons between them.
  package init(searchPath: String?) {
    self.searchPath = searchPath ?? ""
  }

  private var program: String? { Subprocess.program(named: "espeak-ng", in: searchPath) }

  package var isInstalled: Bool { program != nil }

  /// Says the words, and returns when they have been said.
  package func say(_ speeches: [Speech]) throws(Problem) {
    try run(speeches, options: [])
  }

  /// Says the words while the program goes on. Silence is the only sign of a failure.
  package func beginSaying(_ speech: Speech) {
    DispatchQueue.global().async { try? say([speech]) }
  }

  /// The words as the bytes of a WAV file.
  package func recording(of speeches: [Speech]) throws -> [UInt8] {
    let path = FileManager.default.temporaryDirectory.path + "/tabella-\(UUID().uuidString).wav"
    return try TemporaryFiles.using([path]) {
      try run(speeches, options: ["-w", path])
      guard let sound = FileManager.default.contents(atPath: path) else { throw Problem.failed }
      return Array(sound)
    }
  }

  /// The sounds in eSpeak's notation, in which `'` stands before a stressed vowel.
  static func phonemes(of speech: Speech) -> String {
    let words = speech.words.map { word in
      word.sounds.enumerated().flatMap { index, syllable in
        syllable.map { sound in
          let name = names[sound.ipa] ?? sound.ipa.replacing("ː", with: ":").filter(\.isASCII)
          return (sound.isVowel && index == word.stress ? "'" : "") + name
        }
      }
      // Without the bar, neighbours could be read as one sound: a and I as aI.
      .joined(separator: "|")
    }
    return "[[\(words.joined(separator: " "))]]"
  }

  private func run(_ speeches: [Speech], options: [String]) throws(Problem) {
    guard let program else { throw .notInstalled }
    let text = speeches.map(Self.phonemes).joined(separator: ", ")
    // A word takes half a second, and a machine without sound may never answer.
    let patience = Duration.seconds(5 + 2 * speeches.reduce(0) { $0 + $1.words.count })
    let arguments = [program, "-v", "la", "-s", String(Self.wordsPerMinute)] + options + [text]
    guard Subprocess.run(arguments, within: patience) else { throw .failed }
  }

  /// Its `r` is the English one.
  private static let names = [
    "ɛ": "E", "ɪ": "I", "ɔ": "O", "ʊ": "U", "ae̯": "aI", "au̯": "aU", "oe̯": "OI", "eu̯": "EU",
    "ei̯": "eI", "ui̯": "UI", "kʷ": "kw", "kʰ": "k<h>", "pʰ": "p<h>", "tʰ": "t<h>", "ŋ": "N",
    "r": "R",
  ]
}
