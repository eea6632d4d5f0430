extension Schema {
  /// The changes that can be taken back. They are local, and a later format may drop them.
  static let undo = """
    CREATE TABLE change (
      id INTEGER PRIMARY KEY AUTOINCREMENT,
      name TEXT NOT NULL,
      time INTEGER NOT NULL
    ) STRICT;

    -- The rows of a table that a change added: those with ids above `above`, up to `through`.
    CREATE TABLE added_range (
      change INTEGER NOT NULL REFERENCES change ON DELETE CASCADE,
      kind TEXT NOT NULL,
      above INTEGER NOT NULL,
      through INTEGER NOT NULL,
      PRIMARY KEY (change, kind)
    ) STRICT, WITHOUT ROWID;

    -- What a change overwrote: a field of a term or a deck, by its id, or a whole row of another
    -- table, with key and value as JSON arrays. The value of a row that was not there is NULL.
    CREATE TABLE former_value (
      change INTEGER NOT NULL REFERENCES change ON DELETE CASCADE,
      kind TEXT NOT NULL,
      key ANY NOT NULL,
      field TEXT NOT NULL,
      value ANY,
      PRIMARY KEY (change, kind, key, field)
    ) STRICT, WITHOUT ROWID;

    """
}
