extension Schema {
  /// The lexicon has its own index of stems, and the terms outside it need none.
  static let withoutStems = """
    DROP TRIGGER term_respelt;
    DROP TABLE stem;
    DROP TABLE stale_stem;
    DELETE FROM property WHERE key LIKE 'stems.%';
    """
}
