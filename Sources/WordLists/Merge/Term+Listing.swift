import Study

extension Term {
  /// The text as the term's list last gave it.
  package var listing: Origin.Listing { origin.beforeEdit ?? Origin.Listing(of: wording) }
}

extension Origin.Listing {
  package init(of word: Wording) {
    self.init(latin: word.latin, meaning: word.meaning)
  }

  /// An id for a row of a list, which has none of its own, by which its deletion is remembered.
  package var rowID: String { "row-" + String(ByteKey(latin, meaning).fingerprint, radix: 16) }
}
