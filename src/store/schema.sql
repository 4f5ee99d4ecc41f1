-- Written from the migrations by: SCOREPAD_BLESS=1 cargo test schema_file

CREATE TABLE campers (
    id INTEGER PRIMARY KEY,
    uid TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE,
    group_name TEXT,
    group_key TEXT
, nickname TEXT, archived INTEGER NOT NULL DEFAULT 0, former_names TEXT NOT NULL DEFAULT '', first_name TEXT, first_group TEXT, linked TEXT NOT NULL DEFAULT '') STRICT;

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
, result_only INTEGER NOT NULL DEFAULT 0, log_utc INTEGER NOT NULL DEFAULT 0, log_offset INTEGER NOT NULL DEFAULT 0, position INTEGER NOT NULL DEFAULT 0, deleted INTEGER NOT NULL DEFAULT 0, last_operation INTEGER, sets_no_record INTEGER NOT NULL DEFAULT 0) STRICT;

CREATE TABLE participants (
    session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    slot INTEGER NOT NULL,
    camper INTEGER REFERENCES campers ON DELETE SET NULL,
    seat INTEGER,
    side INTEGER,
    score INTEGER,
    state TEXT,
    won INTEGER,
    bests TEXT, place INTEGER, group_name TEXT, child TEXT, counts TEXT,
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
    timed INTEGER, mark INTEGER,
    PRIMARY KEY (session, seq)
) STRICT, WITHOUT ROWID;

CREATE TABLE notes (
    id INTEGER PRIMARY KEY,
    uid TEXT NOT NULL,
    session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    text TEXT NOT NULL
, position INTEGER NOT NULL DEFAULT 0, checksum INTEGER) STRICT;

CREATE INDEX notes_by_session ON notes (session);

CREATE TABLE current_session (
    only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
    session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE
) STRICT;

CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT) STRICT, WITHOUT ROWID;

CREATE TABLE olympics (
    id INTEGER PRIMARY KEY,
    uid TEXT NOT NULL) STRICT;

CREATE TABLE facts (
    field TEXT,
    subject TEXT,
    item TEXT DEFAULT '',
    value TEXT NOT NULL,
    stamp INTEGER NOT NULL DEFAULT 1,
    checksum INTEGER,
    PRIMARY KEY (field, subject, item)
) STRICT, WITHOUT ROWID;

CREATE TABLE operations (
    number INTEGER PRIMARY KEY,
    command TEXT NOT NULL,
    utc INTEGER NOT NULL,
    utc_offset INTEGER NOT NULL,
    stamp INTEGER NOT NULL,
    reverts INTEGER,
    reverted INTEGER NOT NULL,
    was_current INTEGER
) STRICT;

CREATE TABLE decisions (
    operation INTEGER,
    field TEXT,
    subject TEXT,
    item TEXT,
    old TEXT NOT NULL,
    new TEXT NOT NULL,
    PRIMARY KEY (operation, field, subject, item)
) STRICT, WITHOUT ROWID;

CREATE TABLE search_keys (
    key TEXT,
    camper INTEGER REFERENCES campers ON DELETE CASCADE,
    PRIMARY KEY (camper, key)
) STRICT, WITHOUT ROWID;

CREATE INDEX search_keys_by_key ON search_keys (key);

CREATE INDEX sessions_by_start ON sessions (utc, position) WHERE NOT deleted;

CREATE TABLE "tombstones" (
    uid TEXT PRIMARY KEY,
    stamp INTEGER NOT NULL,
    name_hash TEXT,
    session_number INTEGER
) STRICT, WITHOUT ROWID;
