extension Form {
  /// *Amāta est* and *amātum est* for *amātus est*; none for a form of one word.
  package var inOtherGenders: [String] {
    let words = text.split(separator: " ")
    guard words.count == 2, tags[.tense] != nil else { return [] }
    let participle = LatinWord(words[0])
    return [("us", ["a", "um"]), ("i", ["ae", "a"])].flatMap { masculine, endings in
      participle.removing(masculine).map { stem in endings.map { "\(stem.text)\($0) \(words[1])" } }
        ?? []
    }
  }
}
