extension Schema {
  /// Format 1. Later scripts change some of what it says.
  static let format1 = terms + history + housekeeping + caches

  private static let terms = """
    CREATE TABLE deck (
      id INTEGER PRIMARY KEY AUTOINCREMENT,
      name TEXT NOT NULL UNIQUE
    ) STRICT;

    -- The terms that have no lesson share one with an empty name. size is a cache.
    CREATE TABLE lesson (
      id INTEGER PRIMARY KEY,
      deck INTEGER NOT NULL REFERENCES deck ON DELETE CASCADE,
      name TEXT NOT NULL,
      sort_key TEXT NOT NULL,
      size INTEGER NOT NULL DEFAULT 0,
      UNIQUE (deck, name)
    ) STRICT;
    CREATE INDEX lesson_in_order ON lesson (deck, sort_key);

    -- uid is the permanent id. Tags stand one a line. listed_* is the text before the user's
    -- first edit. deck repeats the lesson's. suspended is 1 if the user did it, and 2 if an import
    -- pruned the term.
    CREATE TABLE term (
      id INTEGER PRIMARY KEY AUTOINCREMENT,
      uid TEXT NOT NULL UNIQUE,
      deck INTEGER NOT NULL,
      lesson INTEGER NOT NULL REFERENCES lesson DEFERRABLE INITIALLY DEFERRED,
      position INTEGER NOT NULL,
      latin TEXT NOT NULL,
      meaning TEXT NOT NULL,
      pos TEXT,
      note TEXT,
      tags TEXT,
      suspended INTEGER NOT NULL,
      file TEXT,
      listed_latin TEXT,
      listed_meaning TEXT
    ) STRICT;
    CREATE INDEX term_in_order ON term (lesson, position);
    CREATE INDEX term_suspended ON term (deck) WHERE suspended;

    -- What the user deleted, and no new version may bring back. uid is the id of a bundled term,
    -- or the fingerprint of a list's row.
    CREATE TABLE deleted_term (
      deck INTEGER NOT NULL REFERENCES deck ON DELETE CASCADE,
      uid TEXT NOT NULL,
      PRIMARY KEY (deck, uid)
    ) STRICT, WITHOUT ROWID;

    CREATE TABLE known_word (headword TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

    """

  private static let history = """
    -- Times are milliseconds since 1970, and days are days since 1970.
    CREATE TABLE answer (
      id INTEGER PRIMARY KEY,
      term INTEGER NOT NULL REFERENCES term,
      ask TEXT NOT NULL,
      mode TEXT NOT NULL,
      rating INTEGER NOT NULL CHECK (rating BETWEEN 1 AND 4),
      time INTEGER NOT NULL,
      day INTEGER NOT NULL,
      mistaken_for TEXT,
      prior_phase TEXT,
      phase TEXT,
      step INTEGER,
      stability REAL,
      difficulty REAL,
      due INTEGER
    ) STRICT;
    CREATE INDEX answer_by_term ON answer (term);
    CREATE INDEX answer_mistaken ON answer (term, mistaken_for) WHERE mistaken_for IS NOT NULL;

    CREATE TABLE card (
      term INTEGER NOT NULL REFERENCES term ON DELETE CASCADE,
      ask TEXT NOT NULL,
      deck INTEGER NOT NULL,
      reviewed INTEGER NOT NULL,
      reviewed_day INTEGER NOT NULL,
      phase TEXT NOT NULL,
      step INTEGER NOT NULL,
      stability REAL NOT NULL,
      difficulty REAL NOT NULL,
      due INTEGER NOT NULL,
      PRIMARY KEY (term, ask)
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX card_by_due ON card (deck, phase, due);

    -- Cards put first in line, until they are next reviewed.
    CREATE TABLE first_in_line (
      term INTEGER NOT NULL REFERENCES term ON DELETE CASCADE,
      ask TEXT NOT NULL,
      since INTEGER NOT NULL,
      PRIMARY KEY (term, ask)
    ) STRICT, WITHOUT ROWID;

    CREATE TABLE course (
      deck INTEGER PRIMARY KEY REFERENCES deck ON DELETE CASCADE,
      lesson_reached TEXT,
      asks TEXT NOT NULL,
      typed INTEGER NOT NULL
    ) STRICT;

    -- Lessons are chosen as written (1-3,7) or by their names, one a line.
    CREATE TABLE plan (
      deck INTEGER PRIMARY KEY REFERENCES deck ON DELETE CASCADE,
      day INTEGER NOT NULL,
      asks TEXT NOT NULL,
      lessons_written TEXT,
      lessons_named TEXT,
      tag TEXT,
      pos TEXT
    ) STRICT;

    """

  private static let housekeeping = """
    -- A drill under way: its seed and steps replay it.
    CREATE TABLE drill (
      id INTEGER PRIMARY KEY AUTOINCREMENT,
      ask TEXT NOT NULL,
      typed INTEGER NOT NULL,
      seed INTEGER NOT NULL,
      terms TEXT NOT NULL
    ) STRICT;
    CREATE TABLE drill_step (
      drill INTEGER NOT NULL REFERENCES drill ON DELETE CASCADE,
      number INTEGER NOT NULL,
      outcome TEXT NOT NULL,
      answer INTEGER,
      PRIMARY KEY (drill, number)
    ) STRICT, WITHOUT ROWID;

    CREATE TABLE setting (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;
    CREATE TABLE property (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;

    """

  private static let caches = """
    -- Each term's text as sorting and searching see it.
    CREATE TABLE spelling (
      deck INTEGER NOT NULL,
      folded TEXT NOT NULL,
      term INTEGER NOT NULL,
      PRIMARY KEY (deck, folded, term)
    ) STRICT, WITHOUT ROWID;
    CREATE TABLE initial_total (
      deck INTEGER NOT NULL REFERENCES deck ON DELETE CASCADE,
      initial TEXT NOT NULL,
      size INTEGER NOT NULL,
      PRIMARY KEY (deck, initial)
    ) STRICT, WITHOUT ROWID;

    -- A test is a review of a card that had passed into the review phase.
    CREATE TABLE day_total (
      deck INTEGER NOT NULL REFERENCES deck ON DELETE CASCADE,
      day INTEGER NOT NULL,
      ask TEXT NOT NULL,
      answers INTEGER NOT NULL,
      passes INTEGER NOT NULL,
      introductions INTEGER NOT NULL,
      tests INTEGER NOT NULL,
      tests_passed INTEGER NOT NULL,
      PRIMARY KEY (deck, day, ask)
    ) STRICT, WITHOUT ROWID;
    CREATE TABLE miss_total (
      term INTEGER PRIMARY KEY REFERENCES term ON DELETE CASCADE,
      misses INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX miss_total_by_count ON miss_total (misses);

    -- The stems of terms up to the property 'stems.through', except those listed as stale.
    CREATE TABLE stem (
      stem TEXT NOT NULL,
      term INTEGER NOT NULL,
      PRIMARY KEY (stem, term)
    ) STRICT, WITHOUT ROWID;
    CREATE TABLE stale_stem (term INTEGER PRIMARY KEY) STRICT;
    CREATE TRIGGER term_respelt AFTER UPDATE OF latin, pos ON term
    WHEN new.latin IS NOT old.latin OR new.pos IS NOT old.pos
    BEGIN
      INSERT OR IGNORE INTO stale_stem VALUES (new.id);
    END;

    """
}
