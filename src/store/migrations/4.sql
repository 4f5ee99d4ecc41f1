-- Format 4, described in docs/store-format.md. No table changes. It adds the fields
-- NicknameCleared, FormerGroup, SameGame, PartOf and Changed, and a digest of the shared file.

UPDATE facts SET field = 'NicknameCleared', item = '', checksum = NULL
WHERE field = 'FormerName' AND item = 'nickname';

UPDATE decisions SET field = 'NicknameCleared', item = ''
WHERE field = 'FormerName' AND item = 'nickname';
