import FoundationEssentials
import Latin

/// The word lists of Collatinus, read from the user's own copy. Its words are inflected by
/// Tabella's rules, and come without macrons, since its marks show heavy syllables.
package struct Collatinus: OutsideDictionary {
  package let name = "Collatinus"

  private let folder: String

  package init(folder: String = "/usr/share/collatinus/data") { self.folder = folder }

  package func definitions(of words: [String]) throws(DictionaryProblem) -> [String: [Definition]] {
    guard !words.isEmpty else { return [:] }
    var found: [String: [Definition]] = [:]
    // The second list has the rarer words, and the worse glosses.
    for list in ["lemmes", "lem_ext"] {
      let open = words.filter { found[$0] == nil }
      if !open.isEmpty { found.merge(try definitions(of: open, in: list)) { first, _ in first } }
    }
    return found
  }

  private func definitions(of words: [String], in list: String) throws(DictionaryProblem)
    -> [String: [Definition]]
  {
    let written = words.map(WrittenWord.init)
    var index = RootIndex<(lemma: CollatinusLemma, paradigm: Paradigm)>(for: written)
    for line in try lines(of: list + ".la") {
      index.add(entry: CollatinusLemma.stems(in: line)) {
        CollatinusLemma(line).map { ($0, Entry($0.latin, partOfSpeech: $0.partOfSpeech).paradigm) }
      }
    }
    let readings = written.map { word in
      let all = index.items(for: word).compactMap { lemma, paradigm in
        word.analysis(in: paradigm).map { (lemma: lemma, analysis: $0) }
      }
      return Analysis.plausible(among: all, \.analysis)
    }
    let keys = Set(readings.joined().map(\.lemma.key))
    guard !keys.isEmpty else { return [:] }
    let french = try glosses(of: keys, in: list + ".fr")
    // Where no one has translated a gloss, the English file repeats the French.
    let english = try glosses(of: keys, in: list + ".en").filter { french[$0] != $1 }
    let pairs = zip(words, readings).filter { !$1.isEmpty }.map { word, readings in
      let definitions = readings.map { lemma, analysis in
        Definition(
          latin: lemma.latin, meaning: english[lemma.key] ?? "(no English meaning given)",
          partOfSpeech: lemma.partOfSpeech, commonness: lemma.commonness, analysis: analysis)
      }
      return (word, definitions.sorted { $0.likelihood > $1.likelihood })
    }
    return Dictionary(pairs) { first, _ in first }
  }

  private func glosses(of keys: Set<String>, in file: String) throws(DictionaryProblem) -> [String:
    String]
  {
    var glosses: [String: String] = [:]
    for line in try lines(of: file) {
      guard let colon = line.utf8.firstIndex(of: UInt8(ascii: ":")) else { continue }
      let key = CollatinusLemma.key(of: String(line[..<colon]))
      guard keys.contains(key) else { continue }
      let gloss = Self.withoutEntities(line[colon...].dropFirst())
      if !gloss.isEmpty { glosses[key] = gloss }
    }
    return glosses
  }

  /// The entities are ligatures and accented letters, whose names begin with the plain letters.
  private static func withoutEntities(_ text: Substring) -> String {
    let plain = text.replacing(
      /&([A-Za-z]{2})lig;|&([A-Za-z])(?:uml|acute|grave|circ|tilde);|&\w+;/
    ) {
      $0.1 ?? $0.2 ?? " "
    }
    return plain.split(separator: " ").joined(separator: " ")
  }

  /// The lines without their comments.
  private func lines(of file: String) throws(DictionaryProblem) -> [String] {
    guard let data = FileManager.default.contents(atPath: "\(folder)/\(file)") else {
      throw .notInstalled(package: "collatinus")
    }
    return Array(data).split(separator: UInt8(ascii: "\n")).map {
      String(decoding: $0.prefix { $0 != UInt8(ascii: "!") }, as: UTF8.self)
    }
  }
}
