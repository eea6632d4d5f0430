extension Schema {
  /// One memory for a word: the log is the truth, nothing in it is deleted, and cards are a cache.
  static let memory = links + hiding + log + cards

  private static let links = """
    -- word is the lexicon's word that a term stands for, and word_pos its part of speech. Both are
    -- caches, of the version in the property 'links.version'. suspended_asks names the questions
    -- that are not asked, with commas between them.
    ALTER TABLE term ADD COLUMN word TEXT;
    ALTER TABLE term ADD COLUMN word_pos TEXT;
    ALTER TABLE term ADD COLUMN suspended_asks TEXT;
    CREATE INDEX term_by_word ON term (word) WHERE word IS NOT NULL;
    CREATE INDEX term_partly_suspended ON term (suspended_asks) WHERE suspended_asks IS NOT NULL;

    -- The words of the lexicon that are marked as known. known_word holds the others, by headword.
    CREATE TABLE known_link (word TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

    """

  private static let hiding = """
    -- uid is the permanent id: a count and the deck's first name, so that stores which make or
    -- migrate one deck apart agree on it. A deleted deck gives up its name to hidden_name.
    ALTER TABLE deck ADD COLUMN uid TEXT;
    ALTER TABLE deck ADD COLUMN hidden_name TEXT;
    UPDATE deck SET uid = iif(name = 'Core', '2:', '1:') || name;
    UPDATE deck SET uid = '1:Core'
    WHERE id = (SELECT CAST(value AS INTEGER) FROM property WHERE key = 'bundled.deck');
    CREATE UNIQUE INDEX deck_by_uid ON deck (uid);

    -- A deleted term waits in lesson 0 of deck 0, where no query by lesson meets it. It keeps its
    -- deck and its position, and hidden_term has the name of its lesson.
    INSERT INTO deck (id, name, uid, hidden_name) VALUES (0, '', '', '');
    INSERT INTO lesson (id, deck, name, sort_key) VALUES (0, 0, '', '');
    CREATE TABLE hidden_term (
      term INTEGER PRIMARY KEY REFERENCES term ON DELETE CASCADE,
      lesson TEXT NOT NULL,
      with_deck INTEGER NOT NULL
    ) STRICT;

    """

  private static let log = """
    -- tie counts a term's answers within one millisecond. seen is how many events the card had when
    -- a review was given. turn is when it counts as given, if the clock stood behind the card's log.
    ALTER TABLE answer ADD COLUMN tie INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE answer ADD COLUMN seen INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE answer ADD COLUMN turn INTEGER;
    ALTER TABLE answer ADD COLUMN undone INTEGER NOT NULL DEFAULT 0;
    UPDATE answer SET tie = counted.tie, seen = iif(mode = 'review', counted.seen, 0) FROM (
      SELECT id, row_number() OVER (PARTITION BY term, time ORDER BY id) - 1 AS tie,
        row_number() OVER (PARTITION BY term, ask, mode ORDER BY time, id) - 1 AS seen
      FROM answer) AS counted
    WHERE counted.id = answer.id AND counted.tie + counted.seen > 0;
    DROP INDEX answer_by_term;
    DROP INDEX answer_mistaken;
    CREATE UNIQUE INDEX answer_identity ON answer (term, time, tie, ask, rating);
    CREATE INDEX answer_mistaken ON answer (term, mistaken_for, undone)
    WHERE mistaken_for IS NOT NULL;

    -- From its time on, a card is the one given here, or with none it is new again.
    CREATE TABLE restart (
      id INTEGER PRIMARY KEY,
      term INTEGER NOT NULL REFERENCES term,
      ask TEXT NOT NULL,
      time INTEGER NOT NULL,
      tie INTEGER NOT NULL DEFAULT 0,
      undone INTEGER NOT NULL DEFAULT 0,
      reviewed INTEGER,
      reviewed_day INTEGER,
      phase TEXT,
      step INTEGER,
      stability REAL,
      difficulty REAL,
      due INTEGER,
      UNIQUE (term, ask, time, tie)
    ) STRICT;

    -- The cards that their last review does not explain, and the reviews that left no card.
    CREATE TEMP TABLE last_review AS
    SELECT term, ask, max(seen), time, day, phase, step, stability, difficulty, due
    FROM answer WHERE mode = 'review' GROUP BY term, ask;
    INSERT INTO restart
      (term, ask, time, reviewed, reviewed_day, phase, step, stability, difficulty, due)
    SELECT term, ask, max(reviewed, coalesce(last.time, reviewed)), reviewed, reviewed_day,
      card.phase, card.step, card.stability, card.difficulty, card.due
    FROM card LEFT JOIN last_review AS last USING (term, ask)
    WHERE (reviewed, reviewed_day, card.phase, card.step, card.stability, card.difficulty, card.due)
      IS NOT (last.time, last.day, last.phase, last.step, last.stability, last.difficulty, last.due);
    INSERT INTO restart (term, ask, time)
    SELECT term, ask, time FROM last_review LEFT JOIN card USING (term, ask) WHERE card.due IS NULL;
    DROP TABLE last_review;

    """

  private static let cards = """
    -- Replay writes a card for every term of a word. deck is 0 for a deleted term. shown marks the
    -- term that the card was last asked by, and lapses counts the days on which it was forgotten.
    DROP TABLE card;
    CREATE TABLE card (
      term INTEGER NOT NULL REFERENCES term ON DELETE CASCADE,
      ask TEXT NOT NULL,
      deck INTEGER NOT NULL,
      word TEXT,
      shown INTEGER NOT NULL,
      lapses INTEGER NOT NULL,
      reviewed INTEGER NOT NULL,
      reviewed_day INTEGER NOT NULL,
      phase TEXT NOT NULL,
      step INTEGER NOT NULL,
      stability REAL NOT NULL,
      difficulty REAL NOT NULL,
      due INTEGER NOT NULL,
      PRIMARY KEY (term, ask)
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX card_by_due ON card (deck, phase, due, word, shown);
    CREATE INDEX card_by_review ON card (reviewed_day);
    CREATE INDEX card_by_word ON card (word) WHERE word IS NOT NULL;

    """
}
