-- The end of format 3's step: the facts that the roster and the sessions show. `restore` runs it
-- too, on a damaged file that has lost its facts.

INSERT OR IGNORE INTO facts (field, subject, value, stamp)
SELECT 'Name', uid, json_quote(name), 1 + (length(former_names) + 1) / 17 FROM campers;

INSERT OR IGNORE INTO facts (field, subject, item, value)
SELECT 'OnRoster', uid, '', 'true' FROM campers
UNION ALL
SELECT 'Group', uid, '', json_quote(group_name) FROM campers WHERE group_name IS NOT NULL
UNION ALL
SELECT 'Nickname', uid, '', json_quote(nickname) FROM campers WHERE nickname IS NOT NULL
UNION ALL
SELECT 'FormerName', uid, value, 'true' FROM campers, json_each('["' || replace(former_names, ' ', '","') || '"]')
WHERE former_names != ''
UNION ALL
SELECT 'GoneHome', uid, '', 'true' FROM campers WHERE archived
UNION ALL

SELECT 'Start', uid, '', json_object(
    'time', json_object(
        'at', json_object('utc', utc, 'offset', utc_offset),
        'timed', json(iif(timed, 'true', 'false'))),
    'live', json(iif(live, 'true', 'false')))
FROM sessions
UNION ALL
SELECT 'Seats', uid, '', json_group_array(json_array(child, group_name) ORDER BY slot)
FROM sessions JOIN participants ON session = id WHERE slot < seats GROUP BY id HAVING count(*) = seats
UNION ALL
SELECT 'Joiner', uid, participants.slot || ' ' || changes.utc || coalesce(' ' || mark, ''),
    json_array(child, group_name)
FROM sessions
JOIN participants ON participants.session = id AND participants.slot >= seats
JOIN changes ON changes.session = id AND entry = 'join #' || participants.slot;
