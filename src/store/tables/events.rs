//! Each Olympics, its events, and their entrants or medallists.

use rusqlite::{Row, params};

use crate::error::Result;
use crate::ids::{CamperId, OlympicsId, Uid};
use crate::olympics::Medal;
use crate::store::file::errors;
use crate::store::tx::{self, Tx};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EventId(pub(in crate::store) i64);

#[derive(Clone, Debug)]
pub struct OlympicsRow {
    pub uid: Uid,
    pub title: String,
    /// When it was started, which says which is the newest after a merge.
    pub utc: i64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct EventRow {
    pub uid: Uid,
    pub olympics: OlympicsId,
    pub position: usize,
    pub name: String,
    /// `None` for an award.
    pub game: Option<String>,
    /// Only those that were set, since a default may depend on the size of the table.
    pub house_rules: Vec<String>,
    pub size: Option<usize>,
    /// `None` unless it is a league.
    pub rounds: Option<usize>,
    /// Once it is ended early: how many rounds count.
    pub ended: Option<usize>,
    /// How often an award has been given again.
    pub revision: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct EntrantRow {
    /// `None` for a group's own medal.
    pub child: Option<Uid>,
    pub group: Option<String>,
    /// How often they have withdrawn or come back. Of two files, the one with more knows better.
    pub moves: u32,
    /// Only in an award.
    pub medal: Option<Medal>,
}

impl EntrantRow {
    pub fn is_withdrawn(&self) -> bool {
        !self.moves.is_multiple_of(2)
    }
}

fn event(row: &Row) -> Result<(EventId, EventRow)> {
    let event = EventRow {
        uid: Uid(row.get(1)?),
        olympics: OlympicsId(row.get(2)?),
        position: row.get(3)?,
        name: row.get(4)?,
        game: row.get(5)?,
        house_rules: tx::text(row, 6)?
            .split_whitespace()
            .map(Into::into)
            .collect(),
        size: row.get(7)?,
        rounds: row.get(8)?,
        ended: row.get(9)?,
        revision: row.get(10)?,
    };
    Ok((EventId(row.get(0)?), event))
}

fn entrant(row: &Row) -> Result<EntrantRow> {
    let medal = |stored: usize| {
        let medal = Medal::ALL.get(stored).copied();
        medal.ok_or_else(|| errors::damaged_by("a medal is garbled"))
    };
    Ok(EntrantRow {
        child: row.get::<_, Option<String>>(0)?.map(Uid),
        group: row.get(1)?,
        moves: row.get(2)?,
        medal: row.get::<_, Option<usize>>(3)?.map(medal).transpose()?,
    })
}

impl Tx<'_> {
    /// Oldest first.
    pub fn all_olympics(self) -> Result<Vec<(OlympicsId, OlympicsRow)>> {
        let sql = "SELECT id, uid, title, utc FROM olympics ORDER BY utc, uid";
        self.all(sql, [], |row| {
            let olympics = OlympicsRow {
                uid: Uid(row.get(1)?),
                title: row.get(2)?,
                utc: row.get(3)?,
            };
            Ok((OlympicsId(row.get(0)?), olympics))
        })
    }

    pub fn add_olympics(self, olympics: &OlympicsRow) -> Result<OlympicsId> {
        self.run(
            "INSERT INTO olympics (uid, title, utc) VALUES (?1, ?2, ?3)",
            params![olympics.uid.0, olympics.title, olympics.utc],
        )?;
        Ok(OlympicsId(self.connection.last_insert_rowid()))
    }

    /// In the order added, which is the same in every file.
    pub fn events(self, olympics: OlympicsId) -> Result<Vec<(EventId, EventRow)>> {
        let sql = "SELECT id, uid, olympics, position, name, game, house_rules, size, rounds, ended, \
                   revision FROM events WHERE olympics = ?1 ORDER BY position, uid";
        self.all(sql, [olympics.0], event)
    }

    pub fn olympics_of(self, event: EventId) -> Result<Option<OlympicsId>> {
        let sql = "SELECT olympics FROM events WHERE id = ?1";
        self.first(sql, [event.0], |row| Ok(OlympicsId(row.get(0)?)))
    }

    pub fn add_event(self, event: &EventRow) -> Result<EventId> {
        self.run(
            "INSERT INTO events (uid, olympics, position, name, game, house_rules, size, rounds, \
             ended, revision) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10)",
            params![
                event.uid.0,
                event.olympics.0,
                event.position,
                event.name,
                event.game,
                event.house_rules.join(" "),
                event.size,
                event.rounds,
                event.ended,
                event.revision
            ],
        )?;
        Ok(EventId(self.connection.last_insert_rowid()))
    }

    pub fn end_event(self, id: EventId, rounds_counted: usize) -> Result<()> {
        let sql = "UPDATE events SET ended = ?2 WHERE id = ?1";
        self.run(sql, params![id.0, rounds_counted])?;
        Ok(())
    }

    pub fn replace_award(self, id: EventId, revision: u32, medals: &[EntrantRow]) -> Result<()> {
        let sql = "UPDATE events SET revision = ?2 WHERE id = ?1";
        self.run(sql, params![id.0, revision])?;
        self.save_entrants(id, medals)
    }

    /// Its rounds stay, as tables that were dealt together.
    pub fn drop_event(self, id: EventId) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO tombstones (uid) SELECT uid FROM events WHERE id = ?1";
        self.run(sql, [id.0])?;
        self.run("DELETE FROM events WHERE id = ?1", [id.0])?;
        Ok(())
    }

    /// In the order entered.
    pub fn entrants(self, event: EventId) -> Result<Vec<EntrantRow>> {
        let sql = "SELECT child, group_name, moves, medal FROM entrants WHERE event = ?1 \
                   ORDER BY position";
        self.all(sql, [event.0], entrant)
    }

    pub fn save_entrants(self, event: EventId, entrants: &[EntrantRow]) -> Result<()> {
        self.run("DELETE FROM entrants WHERE event = ?1", [event.0])?;
        for (position, entrant) in entrants.iter().enumerate() {
            self.run(
                "INSERT INTO entrants (event, position, child, group_name, moves, medal) \
                 VALUES (?1, ?2, ?3, ?4, ?5, ?6)",
                params![
                    event.0,
                    position,
                    entrant.child.as_ref().map(|uid| &uid.0),
                    entrant.group,
                    entrant.moves,
                    entrant.medal.map(|medal| medal as u8)
                ],
            )?;
        }
        Ok(())
    }

    /// For a camper who has no group yet: their first goes for the events they are in already.
    pub(in crate::store) fn give_entrant_a_first_group(
        self,
        camper: CamperId,
        group: &str,
    ) -> Result<()> {
        self.run(
            "UPDATE entrants SET group_name = ?2 \
             WHERE (SELECT group_name IS NULL FROM campers WHERE id = ?1) AND group_name IS NULL \
             AND child IN (SELECT uid FROM campers WHERE id = ?1 \
                           UNION SELECT uid FROM tombstones WHERE heir = ?1)",
            params![camper.0, group],
        )?;
        Ok(())
    }

    /// Once a camper is removed, nothing else will say that their several uids are one child.
    pub(in crate::store) fn keep_entrant_whole(self, camper: CamperId) -> Result<()> {
        let sql = "SELECT DISTINCT child FROM entrants \
                   WHERE child IN (SELECT uid FROM campers WHERE id = ?1 \
                                   UNION SELECT uid FROM tombstones WHERE heir = ?1) ORDER BY child";
        let uids = self.all(sql, [camper.0], |row| Ok(Uid(row.get(0)?)))?;
        for other in uids.iter().skip(1) {
            self.respell_child(other, &uids[0])?;
        }
        Ok(())
    }
}
