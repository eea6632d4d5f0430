extension Schema {
  /// Format 2: when a term's text last changed, by which Anki judges whose version is newer.
  static let revisions = """
    -- A term that has never changed has no row. Anki counts in seconds, and so a change is at least
    -- a second later than the one before.
    CREATE TABLE term_revision (
      term INTEGER NOT NULL PRIMARY KEY REFERENCES term ON DELETE CASCADE,
      time INTEGER NOT NULL
    ) STRICT, WITHOUT ROWID;
    CREATE TRIGGER term_revised AFTER UPDATE OF latin, meaning, pos, note, tags, lesson ON term
    WHEN old.lesson <> 0 AND new.lesson <> 0 AND (
      (old.latin, old.meaning, old.pos, old.note, old.tags)
        IS NOT (new.latin, new.meaning, new.pos, new.note, new.tags)
      OR (SELECT name FROM lesson WHERE id = old.lesson)
        <> (SELECT name FROM lesson WHERE id = new.lesson))
    BEGIN
      INSERT INTO term_revision VALUES (new.id, strftime('%s', 'now') * 1000)
      ON CONFLICT (term) DO UPDATE SET time = max(excluded.time, time + 1000);
    END;

    """
}
