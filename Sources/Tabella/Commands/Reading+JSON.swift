import Latin
import Lexicon
import Library
import Passages
import Study
import WordLists

extension Reading {
  /// What `read --json` prints.
  var json: JSON {
    let tokens = passage.tokens.enumerated().map { index, token in
      ReadToken(
        token: token, parse: parse(ofToken: index), isName: status(ofToken: index) == .name,
        alternatives: alternatives(ofToken: index))
    }
    var members: [Lemma.Identity: [JSON.Member]] = [:]
    for parse in tokens.lazy.flatMap(\.parses) where members[parse.lemma.id] == nil {
      members[parse.lemma.id] = ReadToken.members(of: parse.lemma)
    }
    let vocabulary: [JSON] = words.map {
      let own: [JSON.Member] = [("count", .integer($0.count)), ("known", .bool($0.isKnown))]
      return .object(members[$0.lemma.id, default: []] + own)
    }
    return [
      "tokens": .integer(coverage.tokens), "recognized": .integer(coverage.recognized),
      "known": .integer(coverage.known), "unrecognized": JSON(unrecognized),
      "words": .array(vocabulary),
      "readings": JSON(writing: tokens) { [members] in $0.json(with: members) },
    ]
  }
}

/// A word of a text, with all that its reading has to say of it.
private nonisolated struct ReadToken: Sendable {
  let token: Passage.Token
  let parse: Reading.Parse?
  let isName: Bool
  let alternatives: [Reading.Parse]

  var parses: [Reading.Parse] { parse.map { [$0] + alternatives } ?? [] }

  static func members(of lemma: Lemma?) -> [JSON.Member] {
    [
      ("headword", JSON(lemma?.headword)), ("latin", JSON(lemma?.wording.latin)),
      ("meaning", JSON(lemma?.wording.meaning)), ("word", JSON(lemma?.word?.id.rawValue)),
    ]
  }

  /// `known` has the members of each word, since a headword may be slow to find.
  func json(with known: [Lemma.Identity: [JSON.Member]]) -> JSON {
    func members(of parse: Reading.Parse?) -> [JSON.Member] {
      (parse.flatMap { known[$0.lemma.id] } ?? Self.members(of: nil))
        + [("tags", JSON(parse?.tags.map(\.rawValue) ?? []))]
    }
    let place: [JSON.Member] = [
      ("form", .string(token.text)), ("line", .integer(token.line)),
      ("section", token.section.map(JSON.integer) ?? .null),
    ]
    let doubt: [JSON.Member] = [
      ("sure", .bool(parse?.isSure ?? false)), ("name", .bool(isName)),
      ("alternatives", .array(alternatives.map { .object(members(of: $0)) })),
    ]
    return .object(place + members(of: parse) + doubt)
  }
}
