-- Format 4, described in docs/store-format.md. It adds the fields NicknameCleared, FormerGroup,
-- Listed, CameToPlay, LeftWithNoGame, SameGame, PartOf and Changed, and a digest of the shared file.

ALTER TABLE notes ADD COLUMN checksum INTEGER;
ALTER TABLE participants ADD COLUMN counts TEXT;

UPDATE facts SET field = 'NicknameCleared', item = '', checksum = NULL
WHERE field = 'FormerName' AND item = 'nickname';

UPDATE decisions SET field = 'NicknameCleared', item = ''
WHERE field = 'FormerName' AND item = 'nickname';
