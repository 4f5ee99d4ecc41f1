//! `result`: a game recorded by its outcome.

use super::typed_entry::{TypedEntry, remark_on_the_future, roll_a_die};
use crate::advice::Advice;
use crate::app::campers::seating::FoundCamper;
use crate::app::history::records;
use crate::app::{Answer, App, Event, NewSession, Partners, Target};
use crate::clock::EntryTime;
use crate::command_line::CommandLine;
use crate::error::{Error, Result};
use crate::games::scoreline::{self, DID_NOT_PLAY, Scoreline, WINNER};
use crate::games::{Call, CommonVerb, Status, Verbs, Word};
use crate::message::Message;
use crate::names::Named;
use crate::session::Session;
use crate::store::{DecidingTx, Listing};
use crate::ui::Ui;
use crate::{names, text};

/// A whole game in one line.
#[derive(Clone, Debug)]
pub struct TypedResult {
    pub opening: NewSession,
    /// One for each of the opening's names, or none. It is `None` for a child who did not play.
    scores: Vec<Option<u32>>,
    /// In a line with no scores, the words that come before each dash.
    absent: Vec<String>,
    winners: Vec<String>,
}

/// What a `result` line asks for.
#[derive(Debug)]
pub enum ResultLine {
    NewGame(Box<TypedResult>),
    /// The rest of a game that is open.
    Rest(TypedEntry),
}

impl TypedResult {
    /// `opening` has the set-up for a game that the words name, with those words as its names.
    pub fn new(mut opening: NewSession, winners: Vec<String>) -> Result<TypedResult> {
        let flags = vec![WINNER.to_owned(); winners.len()];
        let words = opening.campers.names.iter().cloned().chain(flags);
        let line = Scoreline::read(&words.map(Word::Text).collect::<Vec<_>>())?;
        let mut seats: Vec<(String, Option<u32>)> = Vec::new();
        for side in &line.sides {
            let names = side.names.iter().map(|name| scoreline::as_typed(name));
            seats.extend(names.map(|name| (name, side.score)));
        }
        let mut scores = Vec::new();
        let mut absent = Vec::new();
        if line.has_scores() {
            let ands = opening.campers.names.iter().filter(|word| scoreline::is_and(word)).count();
            // A dash splits a pair, as in `Ana - and Ben 4`.
            let has_a_split_pair =
                seats.len() == 4 && ands == 2 && line.sides.iter().any(|side| side.is_absent);
            let are_pairs = has_a_split_pair
                || (line.sides.len() == 2 && line.sides.iter().all(|side| side.names.len() == 2));
            if opening.game.has_partners && are_pairs {
                seats.swap(1, 2);
                opening.shuffle = false;
            }
            opening.campers.names = seats.iter().map(|(name, _)| format!("{name},")).collect();
            scores = seats.into_iter().map(|(_, score)| score).collect();
        } else {
            let sides = line.sides.iter().filter(|side| side.is_absent);
            absent =
                sides.flat_map(|side| &side.names).map(|name| scoreline::as_typed(name)).collect();
            opening.campers.names.retain(|word| !scoreline::is_a_dash(word));
            opening.seat_partners_opposite(Partners::EachPair);
        }
        Ok(TypedResult { opening, scores, absent, winners })
    }
    /// The entry that gives the scores to these names, and names the winners.
    fn entry<'a>(&self, names: impl Iterator<Item = &'a str>) -> TypedEntry {
        let mut words = vec![CommonVerb::Result.name().to_owned()];
        for (name, score) in names.zip(&self.scores) {
            let score = score.map_or(DID_NOT_PLAY.to_owned(), |score| score.to_string());
            words.extend([name.to_owned(), format!("{score},")]);
        }
        for name in &self.absent {
            words.extend(name.split(' ').map(String::from));
            words.push(DID_NOT_PLAY.to_owned());
        }
        TypedEntry::of(words).with_winners(&self.winners)
    }

    /// How many children have a score or a dash. It is 0 if the line has only names.
    pub fn scores_given(&self) -> usize {
        self.scores.len()
    }

    /// The names and the scores, as they were typed.
    pub fn words(&self) -> Vec<String> {
        if self.scores.is_empty() {
            return self.opening.campers.names.clone();
        }
        self.as_the_rest().words.split_off(1)
    }

    /// The same result, for a session that is already open.
    pub fn as_the_rest(&self) -> TypedEntry {
        let names = self.opening.campers.names.iter();
        let names = names.map(|name| name.trim_end_matches(','));
        TypedEntry { at: self.opening.at, ..self.entry(names) }
    }

    /// Seats the campers and finishes their game.
    pub fn play(
        &self,
        tx: DecidingTx,
        ui: &Ui,
        campers: Vec<FoundCamper>,
    ) -> Result<(Session, Call)> {
        if !self.scores.is_empty() && self.scores.len() != campers.len() {
            return Err(Error::input("Everyone who has a score must be seated.")
                .typing_hint("Leave out --without."));
        }
        let typed = self.entry(campers.iter().map(FoundCamper::name));
        // The time at which it is typed in says nothing of when it was played.
        let today = EntryTime::untimed(tx.now());
        let mut session = self.opening.seat(tx, ui, campers, today)?;
        let call = typed.enter(tx, ui, &mut session, None, &mut roll_a_die)?;
        Ok((session, call))
    }
}

impl App {
    /// `result pig ... --session 7` means that session, if it is an open game of Pig.
    pub fn result_for_session(
        &mut self,
        target: Target,
        result_line: ResultLine,
    ) -> Result<ResultLine> {
        let named = target.pinned_session();
        let (ResultLine::NewGame(result), Some(id)) = (&result_line, named) else {
            return Ok(result_line);
        };
        let listing = self.listing(id)?;
        if listing.game == result.opening.game.id && listing.outcome.status == Status::Open {
            return Ok(ResultLine::Rest(result.as_the_rest()));
        }
        Ok(result_line)
    }

    /// Makes a finished session. It does not take over from a game that is being played.
    pub fn record_result(
        &mut self,
        ui: &Ui,
        target: Target,
        result: &TypedResult,
    ) -> Result<Answer<'_>> {
        let (id, session, call, switched) = self.store.write_outside_any_operation(|tx| {
            let campers = result.opening.campers.find(*tx, ui)?;
            let preface = result.opening.campers.remarks(*tx, ui, &campers)?;
            let (session, mut call) = result.play(tx, ui, campers)?;
            call.preface = preface;
            call.preface.extend(remark_on_the_future(session.record.header.start));
            let id = tx.add_session(&session.record, &session.outcome())?;
            let records = records::just_broken(*tx, id, &session)?;
            call.remarks.extend(records.into_iter().map(Message::from));
            for playing in [target.id, tx.current_session()?].into_iter().flatten() {
                if tx.status(playing)? == Some(Status::Open) {
                    tx.add_result_since(playing, id)?;
                    let remark =
                        Message::from(format!("Session {playing} is still the current one."));
                    let undo = CommandLine::new("undo --session").word(id);
                    call.remarks.push(remark.and(Advice::goal("To correct this result", undo)));
                    return Ok((id, session, call, false));
                }
            }
            tx.make_current(id)?;
            Ok((id, session, call, true))
        })?;
        if switched {
            self.switched_to = Some(id);
        }
        Ok(self.answer(id, session, call, Event::Opened))
    }
}

/// A table's result from its scores in seat order, from names with scores, or from the winner's
/// name.
pub fn result_for(table: &Listing, words: &[String]) -> Result<TypedEntry> {
    let line = words.join(" ");
    let seated = table.names();
    let parts =
        line.split(|letter: char| letter.is_whitespace() || names::COMMAS.contains(&letter));
    let parts: Vec<_> = parts.filter(|part| !part.is_empty()).collect();
    let scores = parts.iter().filter(|part| scoreline::is_a_score(part)).count();
    let sides = table.facts().map_or(Vec::new(), |facts| facts.sides(&seated));
    let numbers = parts.iter().filter(|part| text::is_number(part)).count();
    let is_a_name = seated.iter().any(|name| names::key(name) == names::key(&line));
    let mut typed = TypedEntry::of([CommonVerb::Result.name()]);
    if !table.has_winner() && names::key(&line) == "done" {
        return Ok(typed);
    } else if !parts.is_empty() && scores == parts.len() {
        if sides.len() != scores {
            let needed = text::counted(sides.len(), "score");
            let sides = text::listed(sides.iter().map(|side| side.join(" with ")), "and");
            let hint =
                "Type the scores in that order, or names with scores, or only the winner's name.";
            return Err(Error::input(format!("That needs {needed}, for {sides}.")).hint(hint));
        }
        for (side, score) in sides.iter().zip(parts) {
            // Partners share a score, and each of them has a dash.
            let named = if scoreline::is_a_dash(score) { &side[..] } else { &side[..1] };
            for name in named {
                typed.words.extend([name.clone(), format!("{score},")]);
            }
        }
        return Ok(typed);
    } else if !is_a_name && numbers > 0 && scores < sides.len() {
        return Err(Error::input("That leaves someone without a score.").hint(
            "Give everyone's, with - for a child who did not play. Or type only the winner's name.",
        ));
    }
    let is_a_winner = (scores == 0 || is_a_name) && !parts.is_empty() && table.has_winner();
    if is_a_winner && !parts.contains(&WINNER) {
        typed.words.push(WINNER.to_owned());
    }
    typed.words.extend_from_slice(words);
    Ok(typed)
}

/// Whether a line for a table has names in it, and each of them is at that table.
pub fn names_fit(table: &Listing, words: &[String]) -> bool {
    let words: Vec<Word> = words.iter().cloned().map(Word::Text).collect();
    let Ok(line) = Scoreline::read(&words) else { return false };
    let sides = line.sides.iter().flat_map(|side| &side.names);
    let names: Vec<String> =
        sides.chain(&line.winners).map(|name| scoreline::as_typed(name)).collect();
    let is_there = |name: &String| names::one_player(name, &table.players).is_ok();
    !names.is_empty() && names.iter().all(is_there)
}
