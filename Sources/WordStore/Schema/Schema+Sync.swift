extension Schema {
  /// What a store must remember in order to merge with others.
  static let sync = """
    -- When a field of a row was last changed. kind is the row's table, and key its id, or its primary
    -- key as a JSON array. term is the term that the row belongs to, or 0. No entry means stamp 0,
    -- and -1 gives way even to that.
    CREATE TABLE register (
      term INTEGER NOT NULL,
      kind TEXT NOT NULL,
      key ANY NOT NULL,
      field TEXT NOT NULL,
      stamp INTEGER NOT NULL,
      PRIMARY KEY (term, kind, key, field)
    ) STRICT, WITHOUT ROWID;

    -- The rows that other machines have yet to hear of, apart from those above the marks in the
    -- properties 'sync.noted.*'. version counts the changes since a row was listed.
    CREATE TABLE unsent (
      term INTEGER NOT NULL,
      kind TEXT NOT NULL,
      key ANY NOT NULL,
      version INTEGER NOT NULL DEFAULT 0,
      PRIMARY KEY (term, kind, key)
    ) STRICT, WITHOUT ROWID;

    -- The files of the shared folder that this store has written or read.
    CREATE TABLE sync_file (name TEXT PRIMARY KEY, size INTEGER NOT NULL) STRICT, WITHOUT ROWID;

    -- The other ids of a term that was made on several machines.
    CREATE TABLE twin (uid TEXT PRIMARY KEY, term INTEGER NOT NULL REFERENCES term)
    STRICT, WITHOUT ROWID;
    CREATE INDEX twin_by_term ON twin (term);

    -- What the machines agree on, where it cannot be shown: a name that another deck has too, and the
    -- deletion of a deck that has been given new terms.
    ALTER TABLE deck ADD COLUMN agreed_name TEXT;
    ALTER TABLE deck ADD COLUMN agreed_deleted INTEGER;

    -- Format 1 kept no row for a deleted deck, and another machine must not bring Core back.
    INSERT OR IGNORE INTO deck (name, uid, hidden_name)
    SELECT char(10) || '1:Core', '1:Core', 'Core' FROM property WHERE key = 'bundled.deck';

    """
}
