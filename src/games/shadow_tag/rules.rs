use super::house_rules::{self};
use super::verbs::Action;
use crate::advice::Advice;
use crate::clock::{Moment, Seconds};
use crate::error::{Error, Result};
use crate::games::entries::words::Words;
use crate::games::referee::rules::{Claim, Finish, Merit, Moves, Offer, Rules};
use crate::games::referee::seat::{PerSeat, Seat};
use crate::games::referee::setup::Setup;
use crate::games::referee::table::{Table, because, say};
use crate::message::Message;

/// The player who is up is IT.
#[derive(Clone, Debug)]
pub struct ShadowTag {
    tag_backs: bool,
    pub players: PerSeat<Player>,
    /// Whose tag made the present IT.
    tagger: Option<Seat>,
    pub running: bool,
    pub has_started: bool,
    /// Time played before the latest `go`, and when that was. `None` is unknown.
    played: Option<Seconds>,
    since: Option<Moment>,
    tags: u32,
    /// Who has been IT, in order.
    pub spells: Vec<Spell>,
}

/// How far play has got, by the clock and by the number of tags.
#[derive(Clone, Copy, Debug)]
pub struct Reading {
    pub clock: Option<Seconds>,
    pub tags: u32,
}

/// Why someone else became IT.
#[derive(Clone, Copy, PartialEq)]
enum HandOver {
    ByATag,
    ByTheCounselor,
}

#[derive(Clone, Debug)]
pub struct Spell {
    pub it: Seat,
    pub from: Reading,
    pub ended_in_a_tag: bool,
    /// Whether play ran during it.
    pub was_played: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Player {
    pub tagged: u32,
    pub tags: u32,
    pub fouls: u32,
    /// Each stretch of being in the game and not IT. The last may still be going on.
    pub free_runs: Vec<(Reading, Option<Reading>)>,
    pub took_part: bool,
}

pub enum Move {
    Go,
    Pause,
    Foul,
    Tag(Seat),
    It(Seat),
}

impl ShadowTag {
    pub fn start(setup: &Setup, table: &mut Table) -> ShadowTag {
        say!(table, "IT tags by stepping on a shadow.");
        say!(table, Advice::ending("Nobody wins, so finish with", "end"));
        let start = Reading { clock: Some(Seconds(0)), tags: 0 };
        let mut players: PerSeat<Player> = PerSeat::new(table.size());
        for seat in table.seats().filter(|&seat| seat != table.up) {
            players[seat].free_runs.push((start, None));
        }
        ShadowTag {
            tag_backs: !setup.house.is_switched(&house_rules::NO_TAG_BACKS),
            players,
            tagger: None,
            running: false,
            has_started: false,
            played: start.clock,
            since: None,
            tags: 0,
            spells: vec![Spell {
                it: table.up,
                from: start,
                ended_in_a_tag: false,
                was_played: false,
            }],
        }
    }

    /// How far play had got at the latest entry.
    pub fn reading(&self, table: &Table) -> Reading {
        let running_total = || Some(self.played?.plus(table.now?.since(self.since?)));
        let clock = if self.running { running_total() } else { self.played };
        Reading { clock, tags: self.tags }
    }

    /// The player whom the house rule shields from a tag-back.
    fn shielded(&self, table: &Table) -> Option<Seat> {
        self.tagger.filter(|&tagger| {
            !self.tag_backs && table.is_in(tagger) && table.seats_in().count() > 2
        })
    }

    fn stop_the_clock(&mut self, table: &Table) {
        self.played = self.reading(table).clock;
        self.running = false;
    }

    fn start_free_run(&mut self, seat: Seat, table: &Table) {
        let now = self.reading(table);
        self.players[seat].free_runs.push((now, None));
    }

    fn end_free_run(&mut self, seat: Seat, table: &Table) {
        let now = self.reading(table);
        if let Some((_, end)) = self.players[seat].free_runs.last_mut() {
            *end = Some(now);
        }
    }

    fn hand_over(&mut self, next: Seat, how: HandOver, table: &mut Table) {
        let by_tag = how == HandOver::ByATag;
        self.end_free_run(next, table);
        self.tags += u32::from(by_tag);
        self.start_free_run(table.up, table);
        if let Some(spell) = self.spells.last_mut() {
            spell.ended_in_a_tag = by_tag;
        }
        self.spells.pop_if(|spell| !spell.was_played);
        self.spells.push(Spell {
            it: next,
            from: self.reading(table),
            ended_in_a_tag: false,
            was_played: self.running,
        });
        self.tagger = by_tag.then_some(table.up);
        table.up = next;
    }

    fn tag(&mut self, tagged: Seat, table: &mut Table) -> Result<()> {
        let it = table.name(table.up);
        let name = table.name(tagged);
        table.require_in(tagged, None)?;
        let refusal = |fault: String| Err(Error::against_rule(3, fault));
        if tagged == table.up {
            return refusal(format!("{it} is IT, and IT cannot tag themselves."));
        }
        if self.shielded(table) == Some(tagged) {
            return refusal(format!("No tag-backs: {name} has just tagged {it}."));
        }
        say!(table, "{it} tags {name}.");
        because!(table, 3, "IT stepped on {0}'s shadow, so now {0} is IT.", table.name(tagged));
        self.players[table.up].tags += 1;
        self.players[tagged].tagged += 1;
        self.hand_over(tagged, HandOver::ByATag, table);
        Ok(())
    }
}

impl Moves for ShadowTag {
    type Verb = Action;
    type Move = Move;

    fn read(&self, verb: Action, words: &mut Words, _: &Table) -> Result<Move> {
        Ok(match verb {
            Action::Go => Move::Go,
            Action::Pause => Move::Pause,
            Action::Foul => Move::Foul,
            Action::Tag => Move::Tag(words.player()?),
            Action::It => Move::It(words.player()?),
        })
    }

    fn play(&mut self, chosen: Move, table: &mut Table) -> Result<()> {
        let it = table.name(table.up);
        match (chosen, self.running) {
            (Move::It(next), _) if next == table.up => {
                return Err(Error::against_rule(1, format!("{it} is already IT.")));
            }
            (Move::It(next), _) => {
                table.require_in(next, None)?;
                say!(table, "{} takes over from {it}, with no tag counted.", table.name(next));
                because!(
                    table,
                    1,
                    "The job of IT can be handed over at any time. Nobody was caught."
                );
                self.hand_over(next, HandOver::ByTheCounselor, table);
            }
            (Move::Go, true) => return Err(Error::against_rule(2, "Play is already running.")),
            (Move::Go, false) => {
                self.running = true;
                self.has_started = true;
                self.since = table.now;
                if let Some(spell) = self.spells.last_mut() {
                    spell.was_played = true;
                }
                for seat in table.seats_in() {
                    self.players[seat].took_part = true;
                }
                because!(table, 2, "Tags count from now on, until play is paused.");
                say!(table, "Go!");
            }
            (_, false) => {
                return Err(Error::against_rule(2, "Play is not running.")
                    .hint(Advice::step("go", "to start it")));
            }
            (Move::Pause, true) => {
                self.stop_the_clock(table);
                because!(
                    table,
                    2,
                    "No tag counts while play is stopped, and neither does the time."
                );
                say!(table, "Pause: everyone stops, and so does the clock.");
                table.show_board();
            }
            (Move::Foul, true) => {
                self.players[table.up].fouls += 1;
                say!(table, "Foul on {it}: step on the shadow, and do not touch.");
                because!(
                    table,
                    2,
                    "Only stepping on a shadow is a tag. Touching someone is not, so IT stays the \
                     same."
                );
            }
            (Move::Tag(tagged), true) => self.tag(tagged, table)?,
        }
        Ok(())
    }
}

impl Rules for ShadowTag {
    fn score(&self, seat: Seat) -> u32 {
        self.players[seat].tagged
    }

    fn merit(&self, seat: Seat) -> Merit {
        Merit::fewest(self.score(seat))
    }

    fn offers(&self, table: &Table) -> Vec<Offer> {
        let is_free = |&seat: &Seat| seat != table.up && Some(seat) != self.shielded(table);
        let name = table.name(table.seats_in().find(is_free).unwrap_or(table.up));
        let it = format!("it {name}");
        let hand_over = Offer::new(&it, &it, "to change IT with no tag");
        if !self.running {
            return vec![Offer::new("go", "go", "to start play"), hand_over];
        }
        vec![
            Offer::of("tag", name, "for the player who was tagged"),
            Offer::new("foul", "foul", "if IT touched someone"),
            Offer::new("pause", "pause", "to stop the clock"),
            hand_over,
        ]
    }

    fn cue(&self, table: &Table) -> Message {
        let who_is_it = format!("{} is IT", table.name(table.up));
        if !self.running {
            return Message::from(format!("{who_is_it}."))
                .and(Advice::ending("Play starts on", "go"));
        }
        match self.shielded(table) {
            Some(tagger) => {
                format!("{who_is_it}, and may not tag {} back.", table.name(tagger)).into()
            }
            None => format!("{who_is_it}.").into(),
        }
    }

    fn reminder(&self, _: &Table) -> String {
        if self.running { "IT" } else { "IT, type go" }.to_owned()
    }

    fn skip(&mut self, _: &mut Table) -> Result<()> {
        Err(Error::refused("Shadow Tag has no turns to skip.")
            .hint(Advice::goal("To change who is IT", "it NAME")))
    }

    fn joined(&mut self, seat: Seat, is_new: bool, table: &mut Table) {
        if is_new {
            self.players.add_seat();
        }
        self.players[seat].took_part |= self.running;
        self.start_free_run(seat, table);
    }

    fn check_leave(&self, seat: Seat, table: &Table) -> Result<()> {
        if seat == table.up {
            return Err(Error::refused(format!("{} is IT.", table.name(seat)))
                .hint(Advice::ending("Hand the job to another player first, with", "it NAME")));
        }
        Ok(())
    }

    fn left(&mut self, seat: Seat, table: &mut Table) -> Result<()> {
        self.end_free_run(seat, table);
        Ok(())
    }

    fn set(&mut self, _: Seat, _: &str, _: &mut Table) -> Result<()> {
        Err(Error::refused("Shadow Tag has no score to set.")
            .hint(Advice::goal("After a missed tag", "it NAME")))
    }

    fn settle(&mut self, claim: &Claim, _: &mut Table) -> Result<Finish> {
        if claim.scores.is_empty() && claim.winners.is_empty() {
            return Ok(Finish::Natural);
        }
        Err(Error::against_rule(4, "Shadow Tag has no winner, and no score to report.")
            .typing_hint("Give just who played, as in `result tag Ana, Ben, Cy, Dee`."))
    }

    fn close(&mut self, table: &mut Table) {
        self.stop_the_clock(table);
    }

    fn clock_is_running(&self) -> bool {
        self.running
    }
}
