//! A line of entries as it was typed, and how it is put to a session.

use rand::RngExt;

use crate::app::campers::lookup::{Purpose, Search};
use crate::app::campers::seating::{self, FoundCamper};
use crate::clock::{EntryTime, Moment, TypedTime};
use crate::error::{Error, Kind, Result};
use crate::games::scoreline::WINNER;
use crate::games::{
    self, Call, CommonVerb, Entry, Face, Facts, Roller, Seat, Slot, State, Verbs, Word,
};
use crate::limits;
use crate::message::Message;
use crate::names::{self, Reach};
use crate::session::{Attempt, Session};
use crate::store::{DecidingTx, Tx};
use crate::ui::Ui;

pub const NEEDLESS_STOP: &str = "The winning roll is banked automatically, so the `stop` is not \
                                 needed.";

/// An entry as it was typed, in full or in shorthand.
#[derive(Clone, Debug, Default)]
pub struct TypedEntry {
    pub words: Vec<String>,
    pub at: Option<TypedTime>,
    pub by: Option<String>,
    pub marked_rolled: bool,
    /// For a `join` in a transcript: the names that stand for children who were removed.
    pub removed: Vec<String>,
    /// Whether it is a line of the prompt, a pipe or a transcript. The shell is strict.
    pub may_be_plain_words: bool,
    /// The later entries of a line in plain words, spelled out.
    pub followed_by: Vec<Vec<String>>,
}

pub fn roll_a_die() -> Face {
    Face::ALL[rand::rng().random_range(0..Face::ALL.len())]
}

impl TypedEntry {
    pub fn of(words: impl IntoIterator<Item = impl Into<String>>) -> TypedEntry {
        TypedEntry { words: words.into_iter().map(Into::into).collect(), ..TypedEntry::default() }
    }

    /// Adds what `--winner` said to a result's words.
    pub fn with_winners(mut self, winners: &[String]) -> TypedEntry {
        for winner in winners {
            self.words.extend([WINNER.to_owned(), winner.clone()]);
        }
        self
    }

    /// The name in a `join`.
    pub fn joiner(&self) -> Option<String> {
        let (verb, name) = self.words.split_first()?;
        if !verb.eq_ignore_ascii_case(CommonVerb::Join.name()) || name.is_empty() {
            return None;
        }
        Some(name.join(" "))
    }

    fn find_joiner(&self, tx: Tx, ui: &Ui, name: &str) -> Result<FoundCamper> {
        FoundCamper::find(tx, name, Search::of(ui, Purpose::Seating, None), &self.removed)
    }

    /// Spells the entry out for a session, adding a newcomer to the roster and to its participants.
    pub fn attempt<'a, 'r>(
        &'a self,
        tx: DecidingTx,
        ui: &Ui,
        session: &mut Session,
        roller: Roller<'r>,
    ) -> Result<Attempt<'a, 'r>> {
        limits::check_line(self.words.iter().map(String::len).sum())?;
        let mut entry: Entry = session.game.understand(&self.words)?;
        if entry.verb == CommonVerb::Result.name() {
            // A result is corrected with the line that it was typed with, game and all.
            let named = split_game(&self.words[1..]);
            if let Some((_, rest)) = named.filter(|(game, _)| game.id == session.game.facts().id) {
                entry = CommonVerb::Result.entry(rest);
            }
        }
        if let Some(name) = self.joiner() {
            let slot = match returning(ui, session, &name) {
                Some(slot) => slot,
                None => {
                    let found = self.find_joiner(*tx, ui, &name)?;
                    let player =
                        found.enroll(tx, ui, None, Slot(session.record.participants.len()))?;
                    session.slot_for(player)
                }
            };
            entry.words = vec![Word::Player(slot)];
        }
        Ok(Attempt {
            entry,
            at: self.at,
            by: self.by.as_deref(),
            marked_rolled: self.marked_rolled,
            roller,
        })
    }

    /// Judges and appends each entry on the line. After a refusal, the session must not be stored.
    /// `clock` is `None` when the entries are not happening now.
    pub fn enter(
        &self,
        tx: DecidingTx,
        ui: &Ui,
        session: &mut Session,
        clock: Option<Moment>,
        roller: Roller,
    ) -> Result<Call> {
        let mut entries = session.game.entries_on(&self.words);
        entries.extend_from_slice(&self.followed_by);
        let is_one = entries.len() == 1;
        let mut said = Vec::new();
        for (place, words) in entries.iter().enumerate() {
            if place > 0 && place + 1 == entries.len() && session.game.is_needless_after_win(words)
            {
                said.push(NEEDLESS_STOP.into());
                break;
            }
            if place > 0 && !session.game.table().is_open() {
                let last = entries[place - 1].join(" ");
                let extra = words.join(" ");
                let error = format!("The game would end at `{last}`, so nothing can follow it.");
                let hint = format!(
                    "Check the line, and type it again without \"{extra}\" and what follows."
                );
                return Err(Error::refused(error).hint(hint));
            }
            let one = TypedEntry { words: words.clone(), ..self.clone() };
            let attempt = one.attempt(tx, ui, session, &mut *roller);
            match attempt.and_then(|attempt| session.enter(attempt, clock)) {
                Ok(()) => said.extend_from_slice(&session.game.call().happened),
                Err(error) if is_one || error.kind == Kind::Store => return Err(error),
                Err(error) => return Err(error.within(format_args!("At `{}`", words.join(" ")))),
            }
        }
        Ok(Call { happened: said, ..session.game.call().clone() })
    }

    /// Enters the line as happening now, with all that there is to say about it.
    pub fn enter_now(&self, tx: DecidingTx, ui: &Ui, session: &mut Session) -> Result<Call> {
        let mut preface = self.remarks(*tx, ui, session)?;
        let call = self.enter(tx, ui, session, Some(tx.now()), &mut roll_a_die)?;
        if self.at.is_some()
            && let Some(line) = session.lines.last()
        {
            preface.extend(remark_on_the_future(line.time));
        }
        Ok(Call { preface, ..call })
    }

    /// The child whom this entry would seat for the first time.
    pub fn newcomer(&self, tx: Tx, ui: &Ui, session: &Session) -> Result<Option<FoundCamper>> {
        match self.joiner() {
            Some(name) if returning(ui, session, &name).is_none() => {
                Ok(Some(self.find_joiner(tx, ui, &name)?))
            }
            _ => Ok(None),
        }
    }

    pub fn remarks(&self, tx: Tx, ui: &Ui, session: &Session) -> Result<Vec<Message>> {
        seating::confirm_newcomers(tx, ui, self.newcomer(tx, ui, session)?.as_slice(), None)
    }
}

/// The player who left this game under that name, even if the roster has others like it.
fn returning(ui: &Ui, session: &Session, typed: &str) -> Option<Slot> {
    let table = session.game.table();
    let reach = if ui.names_are_whole { Reach::WholeName } else { Reach::Everyday };
    let [player] = names::on_roster(typed, table.player_names(), reach)[..] else {
        return None;
    };
    let is_theirs =
        |&seat: &Seat| table.whole_name(seat) == player.name && table.state(seat) == State::Left;
    table.seats().find(is_theirs).map(|seat| table.slot(seat))
}

/// Later entries cannot be earlier, so a slip here would spoil their times too.
pub fn remark_on_the_future(time: EntryTime) -> Option<Message> {
    if time.at.since(Moment::now()).minutes() < 10 {
        return None;
    }
    let when = format!("{} on {}", time.at.to_the_minute(), time.at.day());
    Some(format!("Check the time: {when} is still to come.").into())
}

/// The game that a result's words start with, and the words after it.
pub fn split_game(words: &[String]) -> Option<(&'static Facts, &[String])> {
    let (game, rest) = [2, 1].into_iter().find_map(|length| {
        let (title, rest) = words.split_at_checked(length)?;
        Some((games::named(&title.join(" ")).ok()?, rest))
    })?;
    // In `result Tag 14`, Tag is a child.
    let is_scored =
        rest.first().is_some_and(|word| games::scoreline::is_a_score(word.trim_end_matches(',')));
    if is_scored { None } else { Some((game, rest)) }
}

pub fn require_a_day_that_has_come(start: EntryTime) -> Result<()> {
    if Moment::latest_believed().is_before(start.at) {
        let day = start.at.day().in_words();
        let error = format!("A game cannot be dated {day}, which is more than a day ahead.");
        return Err(Error::refused(error).hint("Check the date, and this laptop's clock."));
    }
    Ok(())
}
