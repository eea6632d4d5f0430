extension Schema {
  /// Format 2: the texts that the user has opened, and the readings that they have corrected.
  static let texts = """
    -- The place in a text and the file that it came from are local, and stand in property.
    CREATE TABLE kept_text (
      title TEXT NOT NULL PRIMARY KEY,
      body TEXT NOT NULL
    ) STRICT;

    CREATE TABLE corrected_reading (
      context TEXT NOT NULL PRIMARY KEY,
      word TEXT NOT NULL,
      tags TEXT NOT NULL
    ) STRICT, WITHOUT ROWID;
    """
}
