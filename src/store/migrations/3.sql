-- Format 3, described in docs/store-format.md. A released migration is never edited.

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
DROP INDEX campers_by_loose_name;
ALTER TABLE campers DROP COLUMN loose_name;
ALTER TABLE campers ADD COLUMN first_name TEXT;
ALTER TABLE campers ADD COLUMN first_group TEXT;
ALTER TABLE campers ADD COLUMN linked TEXT NOT NULL DEFAULT '';

ALTER TABLE sessions ADD COLUMN log_utc INTEGER NOT NULL DEFAULT 0;
ALTER TABLE sessions ADD COLUMN log_offset INTEGER NOT NULL DEFAULT 0;
ALTER TABLE sessions ADD COLUMN position INTEGER NOT NULL DEFAULT 0;
ALTER TABLE sessions ADD COLUMN deleted INTEGER NOT NULL DEFAULT 0;
ALTER TABLE sessions ADD COLUMN last_operation INTEGER;
ALTER TABLE sessions ADD COLUMN sets_no_record INTEGER NOT NULL DEFAULT 0;
UPDATE sessions SET log_utc = utc, log_offset = utc_offset, position = id;
DROP INDEX sessions_by_start;
CREATE INDEX sessions_by_start ON sessions (utc, position) WHERE NOT deleted;

ALTER TABLE changes ADD COLUMN mark INTEGER;

ALTER TABLE notes ADD COLUMN position INTEGER NOT NULL DEFAULT 0;
UPDATE notes SET position = id;

-- A child who was removed keeps their place in an Olympics, under the id that its deal has.
ALTER TABLE participants ADD COLUMN child TEXT;
UPDATE participants SET child = (SELECT uid FROM campers WHERE id = camper);
UPDATE participants SET child = nullif(substr(children, slot * 33 + 1, 32), '')
FROM sessions JOIN sittings ON session_uid = uid
WHERE id = session AND child IS NULL;

INSERT OR IGNORE INTO facts (field, subject, item, value)
SELECT 'Link', tombstones.uid, campers.uid, '"one"' FROM tombstones JOIN campers ON id = heir
UNION ALL
SELECT 'CampName', '', '', json_quote(value) FROM settings WHERE name = 'camp'
UNION ALL
SELECT 'Import', session_uid, lower(hex(fingerprint)),
    json_object('opening', opening, 'revision', revision, 'notes', notes)
FROM imports
UNION ALL
SELECT 'Olympics', uid, '', json_object('title', title, 'utc', utc) FROM olympics
UNION ALL
SELECT 'Event', events.uid, '', json_object(
    'olympics', olympics.uid, 'position', position, 'name', name, 'game', game,
    'house_rules', house_rules, 'size', size, 'rounds', rounds)
FROM events JOIN olympics ON olympics.id = olympics
UNION ALL
SELECT 'Ended', uid, '', ended FROM events WHERE ended IS NOT NULL
UNION ALL
SELECT 'Entrant', uid, child, json_object('position', entrants.position, 'group', group_name)
FROM entrants JOIN events ON id = event WHERE game IS NOT NULL
UNION ALL
SELECT 'Deal', uid, '', json_object(
    'event', (SELECT uid FROM events WHERE id = event),
    'after', (SELECT uid FROM deals AS before
        WHERE before.event = deals.event AND before.round = deals.round - 1 ORDER BY id),
    'round', round,
    'byes', json(iif(byes = '', '[]', '["' || replace(byes, ' ', '","') || '"]')))
FROM deals
UNION ALL
SELECT 'Sitting', uid, coalesce(session_uid, position), json_object(
    'table', position, 'replay', replay, 'session', session_uid,
    'bye', iif(session_uid IS NULL, nullif(children, ''), NULL))
FROM sittings JOIN deals ON id = deal;

INSERT OR IGNORE INTO facts (field, subject, item, value, stamp)
SELECT 'Withdrawn', uid, child, iif(moves % 2, 'true', 'null'), 1 + moves
FROM entrants JOIN events ON id = event WHERE moves > 0
UNION ALL
SELECT 'Medals', uid, '', json_group_array(json_object(
    'child', child, 'group', group_name,
    'medal', CASE medal WHEN 0 THEN 'gold' WHEN 1 THEN 'silver' ELSE 'bronze' END)
    ORDER BY entrants.position), 1 + revision
FROM entrants JOIN events ON id = event WHERE game IS NULL GROUP BY id
UNION ALL
SELECT 'Seats', session_uid, '', '[["' || replace(children, ' ', '",null],["') || '",null]]', 0
FROM sittings WHERE session_uid NOT IN (SELECT uid FROM sessions);

CREATE TABLE erased (
    uid TEXT PRIMARY KEY,
    stamp INTEGER NOT NULL,
    name_hash TEXT,
    session_number INTEGER
) STRICT, WITHOUT ROWID;
INSERT OR IGNORE INTO erased (uid, stamp, session_number)
SELECT uid, 1, session_number FROM tombstones LEFT JOIN sittings ON session_uid = uid WHERE heir IS NULL;
DROP TABLE tombstones;
ALTER TABLE erased RENAME TO tombstones;

DELETE FROM settings;
DROP TABLE imports;
DROP TABLE sittings;
DROP TABLE deals;
DROP TABLE entrants;
DROP TABLE events;
ALTER TABLE olympics DROP COLUMN title;
ALTER TABLE olympics DROP COLUMN utc;
