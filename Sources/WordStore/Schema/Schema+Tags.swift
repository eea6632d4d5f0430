extension Schema {
  /// A sheet that offers a deck's tags must not read all its terms to find them.
  static let tags = "CREATE INDEX term_tagged ON term (deck, tags, lesson) WHERE tags IS NOT NULL;"
}
