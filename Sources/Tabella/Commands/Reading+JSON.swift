import Latin
import Lexicon
import Library
import Passages
import Study
import WordLists

extension Reading {
  /// What `read --json` prints.
  var json: JSON {
    let vocabulary = JSON(writing: words) {
      .object(
        members(of: $0.lemma) + [("count", .integer($0.count)), ("known", .bool($0.isKnown))])
    }
    let readings = JSON(writing: passage.tokens.indices) {
      [tokens = passage.tokens, parses, statuses] index in
      let (token, parse) = (tokens[index], parses.best(ofToken: index))
      let alternatives = parses.alternatives(ofToken: index).map {
        JSON.object(members(ofParse: $0))
      }
      let place: [JSON.Member] = [
        ("form", .string(token.text)), ("line", .integer(token.line)),
        ("section", token.section.map(JSON.integer) ?? .null),
      ]
      let doubt: [JSON.Member] = [
        ("sure", .bool(parse?.isSure ?? false)), ("name", .bool(statuses[index] == .name)),
        ("alternatives", .array(alternatives)),
      ]
      return .object(place + members(ofParse: parse) + doubt)
    }
    return [
      "tokens": .integer(coverage.tokens), "recognized": .integer(coverage.recognized),
      "known": .integer(coverage.known), "unrecognized": JSON(unrecognized),
      "words": vocabulary, "readings": readings,
    ]
  }
}

private nonisolated func members(of lemma: Lemma?) -> [JSON.Member] {
  [
    ("headword", JSON(lemma?.headword)), ("latin", JSON(lemma?.wording.latin)),
    ("meaning", JSON(lemma?.wording.meaning)), ("word", JSON(lemma?.word?.id.rawValue)),
  ]
}

private nonisolated func members(ofParse parse: Parses.Parse?) -> [JSON.Member] {
  members(of: parse?.lemma) + [("tags", JSON(parse?.tags.map(\.rawValue) ?? []))]
}
