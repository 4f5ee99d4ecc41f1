//! Correcting an earlier entry, and judging everything after it again.

use super::{Attempt, Change, Edit, Line, Session};
use crate::advice::Advice;
use crate::clock::{EntryTime, TypedTime};
use crate::error::{Error, Result};
use crate::games::Voice;
use crate::message::Message;
use crate::{limits, text};

/// How many of the entries that change hands are listed.
const LISTED: usize = 8;

/// What the counselor has agreed that a fix may do to later entries.
#[derive(Clone, Copy, Debug, Default)]
pub struct Consent {
    pub reassign: bool,
    pub rewind: bool,
}

pub enum FixOutcome {
    /// The corrected session, and what to say about it.
    Fixed(Box<Session>, Vec<Message>),
    Objection(Objection),
}

/// A fix that needs the counselor's word.
#[derive(Clone, Debug)]
pub struct Objection {
    pub refusal: Error,
    /// The scores as they stand, and as each way on would leave them.
    pub scores_now: String,
    /// `None` unless `--reassign` would settle some of it. `--rewind` always settles all of it.
    pub if_reassigned: Option<String>,
    pub if_rewound: String,
}

/// What became of the entries after the corrected one.
#[derive(Default)]
struct LaterEntries {
    /// Each as its place among those entries, and a description.
    changed_hands: Vec<(usize, String)>,
    illegal: Option<(usize, String)>,
}

impl Session {
    /// The session as it stood just before entry `number`.
    pub fn before_entry(&self, number: usize) -> Result<Session> {
        if !(1..=self.lines.len()).contains(&number) {
            let has = text::counted(self.lines.len(), "entry");
            let fault = format!("There is no entry {number}: this session has {has}.");
            return Err(Error::refused(fault)
                .hint(Advice::described("log", "shows the entries with their numbers")));
        }
        let mut earlier = Session::unplayed(self.record.clone(), Voice::Silent)?;
        for line in &self.lines[..number - 1] {
            earlier.play_again(line.seq, &line.logged())?;
        }
        Ok(earlier)
    }

    /// Corrects the entry that `trial`, made by [`Session::before_entry`], stops short of.
    /// With no `attempt`, that entry is deleted.
    pub fn fix(
        &self,
        mut trial: Session,
        attempt: Option<Attempt>,
        inserts: bool,
        consent: Consent,
    ) -> Result<FixOutcome> {
        let place = trial.lines.len();
        let target = &self.lines[place];
        let first_later = if inserts { place } else { place + 1 };
        let later = &self.lines[first_later..];
        if inserts && self.lines.len() >= limits::ENTRIES {
            return Err(limits::too_many_entries());
        }
        let number = place + 1;
        let was = self.whose(target);
        let (edit, headline) = match attempt {
            None => (Edit::Delete, format!("Entry {number}, {was}, is deleted.")),
            Some(attempt) => {
                let time = trial.time_between(attempt.at, target, inserts, later)?;
                let logged = trial.judge(attempt, time)?;
                let now = trial.whose(&trial.lines[place]);
                let (edit, place) = if inserts {
                    (Edit::Insert(logged), "put in before")
                } else {
                    (Edit::Replace(logged), "in place of")
                };
                (edit, format!("Entry {number} is now {now}, {place} {was}."))
            }
        };
        let aftermath = trial.play_on(later, first_later + 1);
        let first_illegal = aftermath.illegal.as_ref().map(|(place, _)| *place);
        let first_changed = aftermath.changed_hands.first().map(|(place, _)| *place);
        let unasked = first_changed.filter(|_| !consent.reassign);
        let cut = unasked.or(first_illegal);
        let change = |cut: Option<usize>| Change::Fix {
            target: target.seq,
            edit: edit.clone(),
            rewind_from: cut.map(|cut| later[cut].seq),
        };
        if cut.is_some() && !consent.rewind {
            let scores_after = |cut| -> Result<String> {
                let copy = Session::unplayed(trial.record.clone(), Voice::Silent)?;
                Ok(copy.with_changes([change(cut)])?.scores())
            };
            return Ok(FixOutcome::Objection(Objection {
                refusal: aftermath.refusal(unasked.is_some()),
                scores_now: self.scores(),
                if_reassigned: unasked.map(|_| scores_after(first_illegal)).transpose()?,
                if_rewound: scores_after(cut)?,
            }));
        }
        let mut said = vec![headline];
        let reassigned = aftermath.changed_hands.len();
        if consent.reassign && reassigned > 0 {
            let reassigned = text::counted(reassigned, "later entry");
            said.push(format!("{reassigned} changed hands."));
        }
        if let Some(cut) = cut {
            let taken_back = text::counted(later.len() - cut, "later entry");
            let first = self.whose(&later[cut]);
            said.push(format!("Took back {taken_back}, starting with {first}."));
        }
        let fixed = trial.with_changes([change(cut)])?;
        said.push(self.score_changes(&fixed));
        Ok(FixOutcome::Fixed(Box::new(fixed), said.into_iter().map(Message::from).collect()))
    }

    /// A corrected entry keeps its time, and an inserted one shares that of the entry after it.
    fn time_between(
        &self,
        typed: Option<TypedTime>,
        target: &Line,
        inserts: bool,
        later: &[Line],
    ) -> Result<EntryTime> {
        if typed.is_none() && (!inserts || self.record.header.live) {
            return Ok(target.time);
        }
        let time = self.time(typed, None)?;
        match later.iter().find_map(|line| line.time.known()) {
            Some(next) if typed.is_some() && next.is_before(time.at) => Err(Error::refused(
                format!("That time is later than the entry after it, {}.", next.to_the_second()),
            )
            .hint("Type an earlier time, or fix the later entry first.")),
            _ => Ok(time),
        }
    }

    /// Judges the later entries again, up to the first illegal one. `number` is the first one's old
    /// number.
    fn play_on(&mut self, later: &[Line], number: usize) -> LaterEntries {
        let mut aftermath = LaterEntries::default();
        for (place, line) in later.iter().enumerate() {
            let entry = format!("entry {}, {}", number + place, self.whose(line));
            let player = line.ruling.player;
            let personal = line.ruling.personal;
            let actor = self.game.actor().map(|seat| self.game.table().slot(seat));
            if let Err(error) = self.play_again(line.seq, &line.logged()) {
                let why = format!("{entry}, would no longer be allowed: {error}");
                aftermath.illegal = Some((place, why));
                break;
            }
            if let Some(actor) = actor.filter(|&actor| personal && actor != player) {
                let change = format!("{entry}, goes to {}", self.record.name(actor));
                aftermath.changed_hands.push((place, change));
            }
        }
        aftermath
    }

    /// "Ana 18, Ben 0".
    fn scores(&self) -> String {
        let table = self.game.table();
        let score = |seat| text::scored(table.name(seat), shown(self.game.score(seat)));
        text::joined(table.seats().map(score), ", ")
    }

    fn score_changes(&self, fixed: &Session) -> String {
        let before = self.game.table();
        let after = fixed.game.table();
        let change = |seat| {
            let old_seat = before.seat_of(after.slot(seat));
            let was = shown(old_seat.map_or(Some(0), |seat| self.game.score(seat)));
            let name = after.name(seat);
            let was_absent = old_seat.is_some_and(|seat| before.is_absent(seat));
            if after.is_absent(seat) != was_absent {
                return Some(format!(
                    "{name} {}",
                    if was_absent { "did play" } else { "did not play" }
                ));
            }
            let now = shown(fixed.game.score(seat));
            (was != now).then(|| format!("{name} goes from {was} to {now}"))
        };
        match text::listed(after.seats().filter_map(change), "and") {
            changes if changes.is_empty() => "No score changes.".to_owned(),
            changes => format!("{changes}."),
        }
    }
}

fn shown(score: Option<u32>) -> String {
    score.map_or("unknown".to_owned(), |score| score.to_string())
}

impl LaterEntries {
    fn refusal(&self, changes_hands: bool) -> Error {
        let mut sentences = Vec::new();
        if changes_hands {
            let mut listed: Vec<_> =
                self.changed_hands.iter().map(|change| change.1.clone()).collect();
            if listed.len() > LISTED {
                let more = listed.drain(LISTED..).count();
                listed.push(format!("and {more} more"));
            }
            sentences.push(format!(
                "Later entries would become other players' turns: {}.",
                listed.join("; ")
            ));
        }
        if let Some((_, why)) = &self.illegal {
            sentences.push(text::capitalized(why));
        }
        let hint = match (changes_hands, self.illegal.is_some()) {
            (true, false) => {
                "Add --reassign if that is right, or --rewind to take those entries back."
            }
            (true, true) => {
                "Add --rewind to take back all of those entries. Or add --rewind --reassign to \
                 keep the entries that only go to other players."
            }
            (false, _) => {
                "Add --rewind to make the fix and take back everything from that entry on."
            }
        };
        Error::refused(sentences.join(" ")).typing_hint(hint)
    }
}
