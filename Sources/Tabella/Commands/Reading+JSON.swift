import Latin
import Lexicon
import Library
import Passages
import Study
import WordLists

extension Reading {
  /// What `read --json` prints.
  var json: JSON {
    var cache: [Lemma.Identity: [JSON.Member]] = [:]
    func members(of lemma: Lemma?) -> [JSON.Member] {
      if let known = lemma.flatMap({ cache[$0.id] }) { return known }
      let members: [JSON.Member] = [
        ("headword", JSON(lemma?.headword)), ("latin", JSON(lemma?.wording.latin)),
        ("meaning", JSON(lemma?.wording.meaning)), ("word", JSON(lemma?.word?.id.rawValue)),
      ]
      if let lemma { cache[lemma.id] = members }
      return members
    }
    func members(ofParse parse: Parse?) -> [JSON.Member] {
      members(of: parse?.lemma) + [("tags", JSON(parse?.tags.map(\.rawValue) ?? []))]
    }

    let vocabulary: [JSON] = words.map {
      let own: [JSON.Member] = [("count", .integer($0.count)), ("known", .bool($0.isKnown))]
      return .object(members(of: $0.lemma) + own)
    }
    let readings: [JSON] = passage.tokens.enumerated().map { index, token in
      let parse = parse(ofToken: index)
      let place: [JSON.Member] = [
        ("form", .string(token.text)), ("line", .integer(token.line)),
        ("section", token.section.map(JSON.integer) ?? .null),
      ]
      let doubt: [JSON.Member] = [
        ("sure", .bool(parse?.isSure ?? false)), ("name", .bool(status(ofToken: index) == .name)),
        (
          "alternatives", .array(alternatives(ofToken: index).map { .object(members(ofParse: $0)) })
        ),
      ]
      return .object(place + members(ofParse: parse) + doubt)
    }
    return [
      "tokens": .integer(coverage.tokens), "recognized": .integer(coverage.recognized),
      "known": .integer(coverage.known), "unrecognized": JSON(unrecognized),
      "words": .array(vocabulary), "readings": .array(readings),
    ]
  }
}
