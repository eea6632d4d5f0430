extension Schema {
  /// Format 2: several plans a deck, and the answers that the user has counted right.
  static let tutor = """
    -- One of a deck's plans may have an empty name, as every plan of format 1 has.
    ALTER TABLE plan RENAME TO only_plan;
    CREATE TABLE plan (
      deck INTEGER NOT NULL REFERENCES deck ON DELETE CASCADE,
      name TEXT NOT NULL,
      day INTEGER NOT NULL,
      asks TEXT NOT NULL,
      lessons_written TEXT,
      lessons_named TEXT,
      tag TEXT,
      pos TEXT,
      PRIMARY KEY (deck, name)
    ) STRICT, WITHOUT ROWID;
    INSERT INTO plan
    SELECT deck, '', day, asks, lessons_written, lessons_named, tag, pos FROM only_plan;
    DROP TABLE only_plan;

    -- cue tells the exercises of one card apart, and is empty where it has only one.
    CREATE TABLE accepted_answer (
      term INTEGER NOT NULL REFERENCES term ON DELETE CASCADE,
      ask TEXT NOT NULL,
      cue TEXT NOT NULL,
      text TEXT NOT NULL,
      PRIMARY KEY (term, ask, cue, text)
    ) STRICT, WITHOUT ROWID;
    """
}
