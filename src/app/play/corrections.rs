//! `undo`, `redo` and `fix`.

use super::typed_entry::{TypedEntry, remark_on_the_future, roll_a_die};
use crate::advice::Advice;
use crate::app::{Answer, App, Event, Target};
use crate::command_line::CommandLine;
use crate::error::{Error, Result};
use crate::games;
use crate::games::{Call, CommonVerb, Status, Verbs};
use crate::ids::SessionId;
use crate::message::Message;
use crate::session::{Attempt, Consent, FixOutcome, Objection, Session};
use crate::store::DecidingTx;
use crate::ui::{Ui, YesOrNo};

#[derive(Clone, Debug)]
pub struct Fix {
    pub number: usize,
    pub correction: Correction,
    pub consent: Consent,
}

#[derive(Clone, Debug)]
pub enum Correction {
    /// With no words, the entry stays and only its time changes.
    Replace(TypedEntry),
    Insert(TypedEntry),
    Delete,
}

/// How a game stands that was recorded by `result`.
#[derive(Clone, Copy, PartialEq)]
enum ResultGame {
    Over,
    Reopened,
}

impl ResultGame {
    fn of(status: Status) -> ResultGame {
        match status {
            Status::Finished | Status::Abandoned => ResultGame::Over,
            Status::Open => ResultGame::Reopened,
        }
    }
}

/// Ends what a correction says with where that leaves the game.
fn with_cue((session, mut said): (Session, Vec<Message>), was_open: bool) -> (Session, Call) {
    if !was_open && session.game.table().is_open() {
        said.push("The game is open again.".into());
    }
    let call = session.game.call_after(said);
    (session, call)
}

/// `undo` may be a slip for `revert`, when a game is over and something else was changed after it.
fn something_else_is_later(id: SessionId) -> Error {
    let undo = CommandLine::new("undo --session").word(id);
    Error::refused("This game is over, and your last change was to something else.")
        .hint(Advice::goal("To take that change back", "revert"))
        .and_hint(Advice::goal("To reopen the game", undo))
}

impl Fix {
    pub fn typed(&self) -> Option<&TypedEntry> {
        match &self.correction {
            Correction::Replace(typed) | Correction::Insert(typed) => Some(typed),
            Correction::Delete => None,
        }
    }

    fn require_the_games_day(&self, session: &Session) -> Result<()> {
        let at = self.typed().and_then(|typed| typed.at);
        let (Some(at), 1, Some(first)) = (at, self.number, session.lines.first()) else {
            return Ok(());
        };
        let start = session.record.header.start.at;
        let day = at.following(start)?.at.day();
        if day == start.day() || day == first.time.at.day() {
            return Ok(());
        }
        let hint =
            Advice::step(CommandLine::new("redate").word(day), "to move the game with its entries");
        Err(Error::refused("That would put the whole game on another day.").hint(hint))
    }

    /// Asks for what the fix needs. Backing out of the first question is no answer to the second.
    fn agree_to(&mut self, ui: &Ui, objection: Objection) -> Result<()> {
        // `auto` would roll again after the answer, which was about the first roll.
        let mut words = self.typed().into_iter().flat_map(|typed| &typed.words);
        if words.any(|word| word.eq_ignore_ascii_case(games::AUTO)) || !ui.is_someone_there {
            return Err(objection.refusal);
        }
        let not_made = "The fix was not made.";
        let mut facts = format!("{}\nScores now: {}.\n", objection.refusal, objection.scores_now);
        if let Some(scores) = objection.if_reassigned {
            let question = format!(
                "{facts}If those entries go to the other players: {scores}.\nGive the entries to \
                 the other players?"
            );
            self.consent.reassign =
                ui.ask(YesOrNo::new(question).if_stopped(not_made))? == Some(true);
            if self.consent.reassign {
                return Ok(());
            }
            // The counselor has just read them.
            facts.clear();
        }
        let question = format!(
            "{facts}If they are taken back: {}.\n\
             Make the fix, and take back the entries from there on?",
            objection.if_rewound
        );
        self.consent.rewind = ui.ask(YesOrNo::new(question).if_stopped(not_made))? == Some(true);
        if !self.consent.rewind {
            return Err(Error::declined(not_made));
        }
        Ok(())
    }

    pub fn judge(&self, tx: DecidingTx, ui: &Ui, session: &Session) -> Result<FixOutcome> {
        let mut trial = session.before_entry(self.number)?;
        let mut roller = roll_a_die;
        let attempt = match &self.correction {
            Correction::Delete => None,
            Correction::Replace(typed) if typed.words.is_empty() => {
                let kept = &session.lines[self.number - 1].ruling;
                let entry = kept.entry.clone();
                let by = typed.by.as_deref();
                Some(Attempt {
                    entry,
                    at: typed.at,
                    by,
                    marked_rolled: kept.rolled,
                    roller: &mut roller,
                })
            }
            Correction::Insert(typed) => Some(typed.attempt(tx, ui, &mut trial, &mut roller)?),
            Correction::Replace(typed) => {
                let mut attempt = typed.attempt(tx, ui, &mut trial, &mut roller)?;
                if self.number == session.lines.len() {
                    session.game.keep_other_scores(&mut attempt.entry)?;
                }
                Some(attempt)
            }
        };
        let inserts = matches!(self.correction, Correction::Insert(_));
        session.fix(trial, attempt, inserts, self.consent)
    }
}

impl App {
    fn correct(
        &mut self,
        ui: &Ui,
        target: Target,
        mut correct: impl FnMut(DecidingTx, Session) -> Result<(Session, Vec<Message>)>,
    ) -> Result<Answer<'_>> {
        self.change(ui, target, Event::Corrected, |tx, _, session| {
            let was_open = session.game.table().is_open();
            Ok(with_cue(correct(tx, session)?, was_open))
        })
    }

    /// Straight after a `result` for another game, that game is the one meant. `wanted` is how it
    /// stands if there is something to do.
    fn or_latest_result(&mut self, target: Target, wanted: ResultGame) -> Result<Target> {
        if target.pinned {
            return Ok(target);
        }
        self.store.read(|tx| {
            let mut results = tx.results_since(target.find(tx)?)?;
            if wanted == ResultGame::Over {
                results.reverse();
            }
            for id in results {
                if tx.status(id)?.map(ResultGame::of) == Some(wanted) {
                    return Ok(Target::session(id));
                }
            }
            Ok(target)
        })
    }

    pub fn undo(&mut self, ui: &Ui, target: Target, count: usize) -> Result<Answer<'_>> {
        let meant = self.or_latest_result(target, ResultGame::Over)?;
        let mut answer = self.correct(ui, meant, |tx, session| {
            let was_over = !session.game.table().is_open();
            let (session, said) = session.undo(count)?;
            if was_over
                && session.game.table().is_open()
                && !target.pinned
                && let Some(id) = tx.session_with_uid(&session.record.header.uid)?
                && tx.has_operation_since(id)?
            {
                return Err(something_else_is_later(id));
            }
            Ok((session, said))
        })?;
        if meant.id != target.id {
            let id = answer.id;
            let advice = Advice::step(
                CommandLine::new("result --session").word(id),
                "with its right result",
            )
            .or(CommandLine::new("abandon --session").word(id), "");
            answer.call.next =
                Message::from(format!("Session {id} is not the current one.")).and(advice);
        }
        Ok(answer)
    }

    pub fn redo(&mut self, ui: &Ui, target: Target, count: usize) -> Result<Answer<'_>> {
        let target = self.or_latest_result(target, ResultGame::Reopened)?;
        self.correct(ui, target, |_, session| session.redo(count))
    }

    pub fn fix(&mut self, ui: &Ui, target: Target, fix: &Fix) -> Result<Answer<'_>> {
        let verb =
            fix.typed().and_then(|typed| CommonVerb::named(&typed.words.first()?.to_lowercase()));
        let target = match verb {
            Some(CommonVerb::Result) if fix.number == 1 => {
                self.or_latest_result(target, ResultGame::Over)?
            }
            _ => target,
        };
        self.correct(ui, target, |tx, session| {
            fix.require_the_games_day(&session)?;
            let mut fix = fix.clone();
            let mut remarks = match fix.typed() {
                Some(typed) => typed.remarks(*tx, ui, &session)?,
                None => Vec::new(),
            };
            let (fixed, said) = loop {
                match fix.judge(tx, ui, &session)? {
                    FixOutcome::Fixed(fixed, said) => break (*fixed, said),
                    FixOutcome::Objection(objection) => fix.agree_to(ui, objection)?,
                }
            };
            if fix.typed().is_some_and(|typed| typed.at.is_some())
                && let Some(line) = fixed.lines.get(fix.number - 1)
            {
                remarks.extend(remark_on_the_future(line.time));
            }
            Ok((fixed, [remarks, said].concat()))
        })
    }
}
