import Study

extension JSON {
  /// The keys that describe a term, in listings and in exports alike.
  package static func members(of word: Wording, id: String?, deck: String?) -> [Member] {
    [
      ("id", JSON(id)), ("deck", JSON(deck)), ("latin", .string(word.latin)),
      ("meaning", .string(word.meaning)), ("lesson", JSON(word.lesson?.name)),
      ("pos", JSON(word.partOfSpeech?.rawValue)), ("note", JSON(word.note)),
      ("tags", JSON(word.tags)),
    ]
  }
}
