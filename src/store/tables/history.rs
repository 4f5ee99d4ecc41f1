//! Stored results, read without replaying anything.

use std::collections::{HashMap, HashSet};

use rusqlite::types::Value;
use rusqlite::{Row, params_from_iter};

use super::sessions::{self, stored_numbers};
use crate::clock::{Day, EntryTime, Moment, Seconds};
use crate::error::Result;
use crate::games::{self, Facts, Place, Seat, Slot, State, Status};
use crate::ids::{CamperId, SessionId};
use crate::session::{Outcome, Participant, Placing};
use crate::store::errors;
use crate::store::tx::{self, Tx};
use crate::{names, text};

/// The participants who count as having played.
const PLAYED: &str = "seat IS NOT NULL AND state IS NOT 'absent'";

#[derive(Clone, Debug, Default)]
pub struct Filter {
    pub game: Option<&'static Facts>,
    /// Every one of them must have played.
    pub players: Vec<CamperId>,
    pub group: Option<String>,
    pub since: Option<Day>,
    pub until: Option<Day>,
    pub status: Option<Status>,
    /// The first player must have won. With no player, a child of the group must have.
    pub only_wins: bool,
}

/// One session's stored result.
#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    pub id: SessionId,
    pub game: String,
    pub start: EntryTime,
    pub outcome: Outcome,
    /// In seat order, like the outcome's placings.
    pub players: Vec<Participant>,
}

/// A finished session, as far as statistics need it.
pub struct Finished {
    pub id: SessionId,
    /// `None` for a game that only a later scorepad knows.
    pub facts: Option<&'static Facts>,
    pub day: Option<Day>,
    /// In UTC seconds. Where the length is unknown, it is the start.
    pub ended: i64,
    pub started: i64,
    /// Orders sessions that ended together, alike in every file.
    pub position: i64,
}

pub struct SeatTaken<'a> {
    pub camper: Option<CamperId>,
    pub won: bool,
    /// On the day.
    pub group: Option<&'a str>,
    bests: &'a str,
    counts: &'a str,
}

/// One camper's finished sessions, counted.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    pub played: u32,
    /// Those in games that have a winner.
    pub contested: u32,
    pub won: u32,
    pub last_played: Option<Day>,
}

impl Tally {
    pub fn count(&mut self, contested: bool, won: bool, day: Option<Day>) {
        self.played += 1;
        self.contested += u32::from(contested);
        self.won += u32::from(won);
        self.last_played = self.last_played.max(day);
    }

    pub fn win_rate(&self) -> games::Value {
        games::Value::share(self.won, self.contested)
    }
}

impl Listing {
    /// `None` for a game that only a later scorepad knows.
    pub fn facts(&self) -> Option<&'static Facts> {
        games::by_id(&self.game)
    }

    /// `abandon` is an entry too, but not one that anybody played.
    pub fn has_play(&self) -> bool {
        self.outcome.entries > usize::from(self.outcome.status == Status::Abandoned)
    }

    pub fn title(&self) -> &str {
        self.facts().map_or(&self.game, |facts| facts.title)
    }

    /// In seat order.
    pub fn names(&self) -> Vec<String> {
        self.players.iter().map(|player| player.name.clone()).collect()
    }

    pub fn game_and_players(&self) -> String {
        format!("{} with {}", self.title(), text::listed(self.names(), "and"))
    }

    /// "Session 12: Pig with Ana and Ben, July 6, 2026".
    pub fn described(&self) -> String {
        let day = self.start.at.day().in_words();
        format!("Session {}: {}, {day}", self.id, self.game_and_players())
    }

    /// "Tuesday's Pig with Ana and Ben", which is the same game on every laptop.
    pub fn by_its_day(&self) -> String {
        let day = self.start.at.day();
        match day.recent_name(Day::today()) {
            Some(name) => format!("{name}'s {}", self.game_and_players()),
            None => format!("{} on {}", self.game_and_players(), day.in_words()),
        }
    }

    /// "Tuesday's Pig with Ana and Ben (session 5)".
    pub fn by_its_day_and_number(&self) -> String {
        format!("{} (session {})", self.by_its_day(), self.id)
    }

    pub fn has_winner(&self) -> bool {
        self.facts().is_none_or(|facts| facts.has_winner)
    }

    pub fn seats(&self) -> impl Iterator<Item = (&Participant, &Placing)> {
        self.players.iter().zip(&self.outcome.placings)
    }

    /// The seats, without those of children who did not play.
    pub fn seats_played(&self) -> impl Iterator<Item = (&Participant, &Placing)> {
        self.seats().filter(|(_, placing)| !placing.is_absent())
    }

    pub fn has_an_absent_child(&self) -> bool {
        self.outcome.placings.iter().any(Placing::is_absent)
    }

    pub fn winners(&self) -> Vec<&str> {
        let winners = self.seats().filter(|(_, placing)| placing.won);
        winners.map(|(player, _)| player.name.as_str()).collect()
    }

    /// Each child, their score and whether they won, in an order that the seating does not change.
    pub fn result(&self) -> Vec<(Option<CamperId>, Option<u32>, bool)> {
        let mut result: Vec<_> = self
            .seats()
            .map(|(player, placing)| (player.camper, placing.score, placing.won))
            .collect();
        result.sort();
        result
    }

    /// "Ana 104, Ben 67".
    pub fn scores(&self) -> String {
        let scored = |(player, placing): (&Participant, &Placing)| match placing.score {
            Some(score) => text::scored(&player.name, score),
            None if placing.is_absent() => format!("{} did not play", player.name),
            None => player.name.clone(),
        };
        text::joined(self.seats().map(scored), ", ")
    }

    /// `None` unless the camper played.
    pub fn placing_of(&self, camper: CamperId) -> Option<&Placing> {
        Some(self.seats_played().find(|(player, _)| player.camper == Some(camper))?.1)
    }
}

impl Finished {
    pub fn has_winner(&self) -> bool {
        self.facts.is_none_or(|facts| facts.has_winner)
    }
}

impl SeatTaken<'_> {
    pub fn bests(&self) -> impl Iterator<Item = (&str, u32)> {
        stored_numbers(self.bests)
    }

    pub fn counts(&self) -> impl Iterator<Item = (&str, u32)> {
        stored_numbers(self.counts)
    }
}

impl Filter {
    pub fn of_player(player: CamperId) -> Filter {
        Filter { players: vec![player], ..Filter::default() }
    }

    pub fn of_game(game: &'static Facts) -> Filter {
        Filter { game: Some(game), ..Filter::default() }
    }

    pub fn with(mut self, status: Status) -> Filter {
        self.status = Some(status);
        self
    }

    pub fn narrows(&self) -> bool {
        !self.as_sql().1.is_empty()
    }

    /// A condition on `sessions`, and the values that it binds.
    fn as_sql(&self) -> (String, Vec<Value>) {
        let mut condition = "WHERE NOT deleted".to_owned();
        let mut values = Vec::new();
        let mut test = |test: &str, value: Option<Value>| {
            if let Some(value) = value {
                condition += &format!(" AND {test}");
                values.push(value);
            }
        };
        let text = |text: &dyn ToString| Value::Text(text.to_string());
        test("game = ?", self.game.map(|facts| text(&facts.id)));
        test("day >= ?", self.since.map(|day| text(&day)));
        test("day <= ?", self.until.map(|day| text(&day)));
        test("status = ?", self.status.map(|status| text(&status.name())));
        let seated = |has_to_win: bool| {
            let won = if has_to_win { "AND won" } else { "" };
            format!("id IN (SELECT session FROM participants WHERE {PLAYED} {won} AND camper")
        };
        for (place, player) in self.players.iter().enumerate() {
            let seated = seated(self.only_wins && place == 0);
            test(&format!("{seated} = ?)"), Some(player.0.into()));
        }
        let seated = seated(self.only_wins && self.players.is_empty());
        let in_the_group = format!("{seated} IN (SELECT id FROM campers WHERE group_key = ?))");
        test(&in_the_group, self.group.as_ref().map(|group| names::key(group).into()));
        (condition, values)
    }
}

fn by_name<T: Copy>(all: &[T], name: fn(T) -> &'static str, stored: String) -> Result<T> {
    let found = all.iter().copied().find(|&value| name(value) == stored);
    found.ok_or_else(|| errors::damaged_by("a stored result is garbled"))
}

/// A game that could not be replayed when the file was upgraded has no counts.
fn text_or_empty<'a>(row: &'a Row, column: usize) -> Result<&'a str> {
    let text = row.get_ref(column)?.as_str_or_null().map_err(errors::damaged_by)?;
    Ok(text.unwrap_or_default())
}

fn numbers(row: &Row, column: usize) -> Result<Vec<(String, u32)>> {
    let numbers = stored_numbers(text_or_empty(row, column)?);
    Ok(numbers.map(|(key, number)| (key.to_owned(), number)).collect())
}

fn placing(row: &Row) -> Result<Placing> {
    Ok(Placing {
        slot: Slot(row.get(0)?),
        side: Seat(row.get(5)?),
        score: row.get(6)?,
        state: by_name(&State::ALL, State::name, row.get(7)?)?,
        won: row.get(8)?,
        place: row.get::<_, Option<usize>>(10)?.map(Place),
        bests: numbers(row, 9)?,
        counts: numbers(row, 11)?,
    })
}

impl Tx<'_> {
    fn listings_where(self, clauses: &str, values: Vec<Value>) -> Result<Vec<Listing>> {
        let sql = format!(
            "SELECT id, game, utc, utc_offset, timed, status, ended_early, entries, seconds, \
             result_only, sets_no_record FROM sessions {clauses}"
        );
        let seats = format!(
            "SELECT {}, side, score, state, won, bests, place, counts FROM participants \
             LEFT JOIN campers ON id = camper WHERE session = ?1 AND seat IS NOT NULL ORDER BY seat",
            sessions::PARTICIPANT
        );
        self.all(&sql, params_from_iter(values), |row| {
            let id = SessionId(row.get(0)?);
            let seats =
                self.all(&seats, [id.0], |row| Ok((sessions::participant(row)?, placing(row)?)))?;
            let (players, placings) = seats.into_iter().unzip();
            let outcome = Outcome {
                status: by_name(&Status::ALL, Status::name, row.get(5)?)?,
                ended_early: row.get(6)?,
                result_only: row.get(9)?,
                sets_no_record: row.get(10)?,
                entries: row.get(7)?,
                length: row.get::<_, Option<u32>>(8)?.map(Seconds),
                placings,
            };
            Ok(Listing { id, game: row.get(1)?, start: sessions::time(row, 2)?, outcome, players })
        })
    }

    /// Newest first.
    pub fn listings(self, filter: &Filter, limit: Option<u32>) -> Result<Vec<Listing>> {
        let (condition, mut values) = filter.as_sql();
        values.push(limit.map_or(-1, i64::from).into());
        let clauses = format!("{condition} ORDER BY utc DESC, position DESC, uid LIMIT ?");
        self.listings_where(&clauses, values)
    }

    pub fn latest_listing(self, filter: &Filter) -> Result<Option<Listing>> {
        Ok(self.listings(filter, Some(1))?.pop())
    }

    /// Newest first.
    pub fn open_listings(self) -> Result<Vec<Listing>> {
        self.listings(&Filter::default().with(Status::Open), None)
    }

    pub fn listing(self, id: SessionId) -> Result<Option<Listing>> {
        let clauses = "WHERE id = ? AND NOT deleted";
        Ok(self.listings_where(clauses, vec![id.0.into()])?.pop())
    }

    pub fn status(self, id: SessionId) -> Result<Option<Status>> {
        Ok(self.listing(id)?.map(|listing| listing.outcome.status))
    }

    /// Deleted or not.
    pub fn stored_listing(self, id: SessionId) -> Result<Option<Listing>> {
        let mut found = self.listings_where("WHERE id = ?", vec![id.0.into()])?;
        Ok(found.pop())
    }

    /// Every group that a child was in for a game, whether or not anyone is in it now.
    pub fn groups_in_games(self) -> Result<Vec<String>> {
        let sql = "SELECT DISTINCT group_name FROM participants WHERE group_name IS NOT NULL";
        self.column(sql, [])
    }

    pub fn count_sessions(self, filter: &Filter) -> Result<usize> {
        let (condition, values) = filter.as_sql();
        let sql = format!("SELECT count(*) FROM sessions {condition}");
        Ok(self.one(&sql, params_from_iter(values))?.unwrap_or(0))
    }

    /// Those whose scores are not to be held against others', or that are dated more than a day
    /// ahead.
    pub fn sessions_without_records(self) -> Result<HashSet<SessionId>> {
        let sql = "SELECT game, house_rules, seats, sets_no_record OR utc > ?1, \
                   json_group_array(id) FROM sessions GROUP BY 1, 2, 3, 4";
        let alike = self.all(sql, [Moment::latest_believed().utc], |row| {
            let settings: Vec<_> = tx::text(row, 1)?.split_whitespace().collect();
            let seats = row.get(2)?;
            let house = games::by_id(tx::text(row, 0)?)
                .and_then(|game| game.house_rules_for(seats, &settings).ok());
            let is_usual = house.is_some_and(|house| !house.change_what_can_be_scored(seats))
                && !row.get::<_, bool>(3)?;
            if is_usual {
                Ok(Vec::new())
            } else {
                serde_json::from_str(tx::text(row, 4)?).map_err(errors::damaged_by)
            }
        })?;
        Ok(alike.into_iter().flatten().collect())
    }

    /// Shows `visit` every seat in the finished sessions that pass the filter.
    pub fn each_finished_seat(
        self,
        filter: &Filter,
        mut visit: impl FnMut(&Finished, SeatTaken),
    ) -> Result<()> {
        let (condition, values) = filter.clone().with(Status::Finished).as_sql();
        // Two plain scans, so that SQLite has nothing to seek or sort.
        let sql = format!(
            "SELECT id, game, day, utc + coalesce(seconds, 0), position, utc \
             FROM sessions {condition}"
        );
        let finished = self.all(&sql, params_from_iter(values), |row| {
            let session = Finished {
                id: SessionId(row.get(0)?),
                facts: games::by_id(tx::text(row, 1)?),
                day: Day::from_iso(tx::text(row, 2)?),
                ended: row.get(3)?,
                position: row.get(4)?,
                started: row.get(5)?,
            };
            Ok((session.id, session))
        })?;
        let finished: HashMap<SessionId, Finished> = finished.into_iter().collect();
        let sql = format!(
            "SELECT session, camper, won, coalesce(group_name, (SELECT first_group FROM \
                   campers WHERE id = camper)), bests, counts FROM participants \
                   WHERE {PLAYED}"
        );
        self.all(&sql, [], |row| {
            if let Some(session) = finished.get(&SessionId(row.get(0)?)) {
                let group = row.get_ref(3)?.as_str_or_null();
                let seat = SeatTaken {
                    camper: row.get(1)?,
                    won: row.get(2)?,
                    group: group.map_err(errors::damaged_by)?,
                    bests: tx::text(row, 4)?,
                    counts: text_or_empty(row, 5)?,
                };
                visit(session, seat);
            }
            Ok(())
        })?;
        Ok(())
    }
}
