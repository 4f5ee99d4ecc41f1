-- Format 1, described in docs/store-format.md. A released migration is never edited.

CREATE TABLE campers (
    id INTEGER PRIMARY KEY,
    uid TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE,
    loose_name TEXT NOT NULL,
    group_name TEXT,
    group_key TEXT
) STRICT;
CREATE INDEX campers_by_loose_name ON campers (loose_name);

CREATE TABLE sessions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    uid TEXT NOT NULL UNIQUE,
    game TEXT NOT NULL,
    rules_version INTEGER NOT NULL,
    house_rules TEXT NOT NULL,
    seats INTEGER NOT NULL,
    first_seat INTEGER,
    roll_off INTEGER NOT NULL,
    utc INTEGER NOT NULL,
    utc_offset INTEGER NOT NULL,
    timed INTEGER NOT NULL,
    day TEXT NOT NULL,
    live INTEGER NOT NULL,
    status TEXT NOT NULL DEFAULT 'open',
    ended_early INTEGER NOT NULL DEFAULT 0,
    entries INTEGER NOT NULL DEFAULT 0,
    seconds INTEGER
) STRICT;
CREATE INDEX sessions_by_start ON sessions (utc);

CREATE TABLE participants (
    session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    slot INTEGER NOT NULL,
    camper INTEGER REFERENCES campers ON DELETE SET NULL,
    seat INTEGER,
    side INTEGER,
    score INTEGER,
    state TEXT,
    won INTEGER,
    bests TEXT,
    PRIMARY KEY (session, slot)
) STRICT, WITHOUT ROWID;
CREATE INDEX participants_by_camper ON participants (camper);

CREATE TABLE changes (
    session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    kind TEXT NOT NULL,
    target INTEGER,
    rewind_from INTEGER,
    entry TEXT,
    slot INTEGER,
    rolled INTEGER,
    utc INTEGER,
    utc_offset INTEGER,
    timed INTEGER,
    PRIMARY KEY (session, seq)
) STRICT, WITHOUT ROWID;

CREATE TABLE notes (
    id INTEGER PRIMARY KEY,
    uid TEXT NOT NULL,
    session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    text TEXT NOT NULL
) STRICT;
CREATE INDEX notes_by_session ON notes (session);

CREATE TABLE tombstones (
    uid TEXT PRIMARY KEY,
    heir INTEGER REFERENCES campers ON DELETE SET NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE imports (
    fingerprint BLOB NOT NULL,
    session_uid TEXT NOT NULL,
    PRIMARY KEY (fingerprint, session_uid)
) STRICT, WITHOUT ROWID;

CREATE TABLE current_session (
    only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
    session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE
) STRICT;
